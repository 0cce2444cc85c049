#include "spvfit/report/ranking.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "spvfit/report/screen.h"
#include "spvfit/report/wording.h"
#include "support/text/columns.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

constexpr size_t kMostRows = 10;
constexpr size_t kMostBriefCauses = 15;

bool IsUnknown(const Finding& it) { return it.verdict == Verdict::kUnknown && it.waiver.empty(); }
bool IsFailure(const Finding& it) { return it.is_error() && !IsUnknown(it); }
bool IsWarning(const Finding& it) { return it.severity == Severity::kWarning && !IsUnknown(it); }

// "Int64 (3), Int16 (1)".
std::string Briefly(const ReportContext& context, std::span<const RankedCause> causes) {
  const size_t shown =
      context.options.verbose ? causes.size() : std::min(causes.size(), kMostBriefCauses);
  std::vector<std::string> items;
  for (const RankedCause& cause : causes.first(shown))
    items.push_back(absl::StrCat(Printable(cause.name), " (", Grouped(cause.modules), ")"));
  if (shown < causes.size())
    items.push_back(absl::StrCat("and ", Grouped(causes.size() - shown), " more"));
  return "  " + Screen(context.options).List(items, ',', 2, 2);
}

// The example's path is cut to `width`.
std::vector<std::string> RemarksOn(const ReportContext& context, const RankedCause& cause,
                                   size_t width) {
  std::vector<std::string> remarks;
  if (!cause.brings.empty()) remarks.push_back("with " + AFew(cause.brings, 2));
  if (cause.targets.size() == 1)
    remarks.push_back("on " + Printable(context.targets[*cause.targets.begin()].name()));
  if (cause.targets.size() > 1) remarks.push_back("on " + Counted(cause.targets.size(), "profile"));
  if (cause.fixable != 0) remarks.push_back("`spvfit fix` mends " + Grouped(cause.fixable));
  const std::string_view lead = cause.modules > 1 ? "such as " : "";
  remarks.push_back(absl::StrCat(lead, KeepingEnd(Printable(cause.example), width - lead.size())));
  return remarks;
}

// A row for each of the leading causes, and the rest in brief.
std::string Table(const ReportContext& context, std::string_view title, Severity tone,
                  std::span<const RankedCause> causes) {
  if (causes.empty()) return "";
  const Screen screen(context.options);
  const std::span<const RankedCause> leading = causes.first(std::min(causes.size(), kMostRows));
  const size_t count_width = Grouped(causes.front().modules).size();
  const size_t name_column = 2 + count_width + 2;
  size_t name_width = 0;
  for (const RankedCause& cause : leading)
    name_width = std::max(name_width, Columns(Printable(cause.name)));
  name_width = std::min(name_width, screen.Room(name_column));
  // Remarks that would have less than half of the screen go below their cause.
  const bool beside = name_column + name_width + 2 <= screen.width() / 2;
  const size_t column = name_column + 2 + (beside ? name_width : 0);

  std::string out = screen.BoldLines(absl::StrCat(title, ", by how many modules have each"));
  for (const RankedCause& cause : leading) {
    const std::string count = Grouped(cause.modules);
    const std::string name = KeepingStart(Printable(cause.name), name_width);
    absl::StrAppend(
        &out, std::string(2 + count_width - count.size(), ' '), count, "  ",
        screen.As(tone, Padded(name, beside ? name_width : 0)),
        beside ? "  " : "\n" + std::string(column, ' '),
        screen.List(RemarksOn(context, cause, screen.width() - column), ';', column, column));
  }
  return leading.size() < causes.size() ? out + Briefly(context, causes.subspan(leading.size()))
                                        : out;
}

}  // namespace

std::string RankingText(const ReportContext& context,
                        std::span<const ModuleResult* const> modules) {
  std::string out = Table(context, "Errors", Severity::kError, RankCauses(modules, IsFailure)) +
                    Table(context, "Unknown", Severity::kWarning, RankCauses(modules, IsUnknown));
  if (const auto warnings = RankCauses(modules, IsWarning); !warnings.empty())
    absl::StrAppend(&out, Screen(context.options).Bold("Warnings"), "\n",
                    Briefly(context, warnings));
  return out.empty() ? out : out + "\n";
}

}  // namespace spvfit
