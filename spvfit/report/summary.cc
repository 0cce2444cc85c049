#include "spvfit/report/summary.h"

#include <algorithm>
#include <array>
#include <map>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "spvfit/report/paint.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

constexpr size_t kScreenWidth = 100;
constexpr size_t kMostPatterns = 8;
constexpr size_t kMostCauses = 10;
constexpr size_t kMostBriefCauses = 15;

std::string Padded(std::string text, size_t width) {
  text.resize(std::max(text.size(), width), ' ');
  return text;
}

std::string RightAligned(const std::string& text, size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

// Items separated by commas, in indented lines that fit the screen.
std::string Wrapped(std::span<const std::string> items) {
  std::string out;
  size_t column = 0;
  for (const std::string& item : items) {
    if (column != 0) out += column + item.size() + 3 > kScreenWidth ? (column = 0, ",\n") : ",";
    absl::StrAppend(&out, column == 0 ? "  " : " ", item);
    column += item.size() + 2;
  }
  return out + "\n";
}

bool NamesFitAcross(const ReportContext& context) {
  size_t width = 0;
  for (const Target& target : context.targets) width += target.name().size() + 2;
  return width <= kScreenWidth * 2 / 3;
}

std::vector<MatrixRow> Patterns(std::span<const ModuleResult> modules) {
  std::map<std::vector<Verdict>, std::pair<size_t, const ModuleResult*>> counts;
  for (const ModuleResult& module : modules)
    ++counts.try_emplace(module.verdicts, 0, &module).first->second.first;
  std::vector<std::pair<size_t, const ModuleResult*>> ranked;
  ranked.reserve(counts.size());
  for (const auto& [verdicts, entry] : counts) ranked.push_back(entry);
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });

  std::vector<MatrixRow> rows;
  size_t rest = modules.size();
  for (const auto& [count, first] :
       std::span(ranked).first(std::min(ranked.size(), kMostPatterns))) {
    rows.push_back({Counted(count, "module"), first->verdicts});
    rest -= count;
  }
  if (rest != 0) rows.push_back({absl::StrCat(Grouped(rest), " others")});
  return rows;
}

struct RankedCause {
  std::string_view subject;
  size_t modules = 0;
  size_t fixable = 0;
  std::vector<bool> targets;
  std::string_view example;
};

std::vector<RankedCause> Rank(const ReportContext& context, std::span<const ModuleResult> modules,
                              Severity severity) {
  std::map<std::string_view, RankedCause> by_subject;
  for (const ModuleResult& module : modules) {
    absl::flat_hash_map<RankedCause*, bool> all_fixable;
    for (const Finding& finding : module.findings) {
      if (finding.severity != severity) continue;
      RankedCause& cause = by_subject[finding.subject];
      if (cause.example.empty())
        cause = {finding.subject, 0, 0, std::vector<bool>(context.targets.size()), module.path};
      if (finding.target) cause.targets[*finding.target] = true;
      all_fixable.try_emplace(&cause, true).first->second &= finding.fixable;
    }
    for (const auto& [cause, fixable] : all_fixable) {
      ++cause->modules;
      cause->fixable += fixable ? 1 : 0;
    }
  }
  std::vector<RankedCause> ranked;
  ranked.reserve(by_subject.size());
  for (auto& [subject, cause] : by_subject) ranked.push_back(std::move(cause));
  std::ranges::stable_sort(ranked, std::greater(), &RankedCause::modules);
  return ranked;
}

std::string TargetsOf(const ReportContext& context, const RankedCause& cause) {
  const size_t count = std::ranges::count(cause.targets, true);
  if (count == 0) return "";
  return "on " +
         (count == 1
              ? Printable(
                    context.targets[std::ranges::find(cause.targets, true) - cause.targets.begin()]
                        .name())
              : Counted(count, "profile"));
}

std::string Briefly(const ReportContext& context, std::span<const RankedCause> causes) {
  const size_t left_out =
      context.options.verbose ? 0 : causes.size() - std::min(causes.size(), kMostBriefCauses);
  causes = causes.first(causes.size() - left_out);
  std::vector<std::string> items;
  for (const RankedCause& cause : causes)
    items.push_back(absl::StrCat(Printable(cause.subject), " (", Grouped(cause.modules), ")"));
  if (left_out != 0) items.push_back(absl::StrCat("and ", Grouped(left_out), " more"));
  return Wrapped(items);
}

}  // namespace

std::string MatrixText(const ReportContext& context, std::string_view title,
                       std::span<const MatrixRow> rows) {
  const Paint paint(context.options.color);
  const bool named = NamesFitAcross(context);
  const std::array words = named ? std::array{"fits", "unknown", "no"} : std::array{"+", "?", "-"};
  size_t label_width = 0;
  for (const MatrixRow& row : rows)
    label_width = std::max(label_width, Printable(row.label).size());

  std::string out = absl::StrCat(paint.Bold(Printable(title)),
                                 named ? "" : " (by profile number: + fits, - does not, ? unknown)",
                                 "\n  ", Padded("", label_width + 2));
  std::vector<size_t> widths;
  for (size_t i = 0; i < context.targets.size(); ++i) {
    const std::string heading =
        named ? Printable(context.targets[i].name()) : absl::StrCat((i + 1) % 10);
    widths.push_back(named ? std::max(heading.size(), NameOf(Verdict::kUnknown).size()) + 2
                           : 1 + ((i + 1) % 10 == 0 ? 1 : 0));
    out += i + 1 < context.targets.size() ? Padded(heading, widths.back()) : heading;
  }
  for (const MatrixRow& row : rows) {
    absl::StrAppend(&out, "\n  ",
                    Padded(Printable(row.label), row.verdicts.empty() ? 0 : label_width + 2));
    for (size_t i = 0; i < row.verdicts.size(); ++i) {
      out += paint.As(row.verdicts[i], Padded(words[static_cast<size_t>(row.verdicts[i])],
                                              i + 1 < row.verdicts.size() ? widths[i] : 0));
    }
  }
  return out + "\n";
}

std::string VerdictsText(const ReportContext& context, std::span<const ModuleResult> modules,
                         size_t most_rows) {
  if (context.targets.empty()) return "";
  std::vector<MatrixRow> rows;
  if (modules.size() > most_rows && !context.options.verbose) {
    rows = Patterns(modules);
  } else {
    for (const ModuleResult& module : modules) rows.push_back({module.path, module.verdicts});
  }
  std::string out = MatrixText(context, "Verdicts", rows);
  if (NamesFitAcross(context) && modules.size() <= most_rows) return out + "\n";

  std::vector<std::string> totals;
  for (size_t i = 0; i < context.targets.size(); ++i) {
    const auto fits = std::ranges::count(
        modules, Verdict::kFits, [&](const ModuleResult& module) { return module.verdicts[i]; });
    totals.push_back(absl::StrCat(NamesFitAcross(context) ? "" : absl::StrCat(i + 1, " "),
                                  Printable(context.targets[i].name()), " (", Grouped(fits), ")"));
  }
  return absl::StrCat(out, Paint(context.options.color).Bold("Modules that fit"), "\n",
                      Wrapped(totals), "\n");
}

std::string CausesText(const ReportContext& context, std::span<const ModuleResult> modules) {
  const Paint paint(context.options.color);
  std::string out;
  const std::vector<RankedCause> errors = Rank(context, modules, Severity::kError);
  const auto leading = std::span(errors).first(std::min(errors.size(), kMostCauses));
  size_t subject_width = 0;
  for (const RankedCause& cause : leading)
    subject_width = std::max(subject_width, Printable(cause.subject).size());
  if (!errors.empty())
    absl::StrAppend(&out, paint.Bold("Errors, by how many modules have each"), "\n");
  for (const RankedCause& cause : leading) {
    std::vector<std::string> remarks = {
        TargetsOf(context, cause),
        cause.fixable != 0 ? absl::StrCat("`spvfit fix` mends ", Grouped(cause.fixable)) : "",
        absl::StrCat(cause.modules > 1 ? "such as " : "", Printable(cause.example))};
    std::erase(remarks, "");
    absl::StrAppend(
        &out, "  ", RightAligned(Grouped(cause.modules), Grouped(errors.front().modules).size()),
        "  ", paint.As(Severity::kError, Padded(Printable(cause.subject), subject_width)), "  ",
        absl::StrJoin(remarks, "; "), "\n");
  }
  if (errors.size() > leading.size())
    out += Briefly(context, std::span(errors).subspan(leading.size()));
  if (const auto warnings = Rank(context, modules, Severity::kWarning); !warnings.empty())
    absl::StrAppend(&out, paint.Bold("Warnings"), "\n", Briefly(context, warnings));
  return out.empty() ? out : out + "\n";
}

std::string TotalsText(const ReportContext& context, const CheckRun& run) {
  size_t errors = 0;
  size_t warnings = 0;
  size_t waived = 0;
  for (const ModuleResult* result : ResultsOf(run)) {
    for (const Finding& finding : result->findings) {
      errors += finding.is_error() ? 1 : 0;
      warnings += finding.severity == Severity::kWarning ? 1 : 0;
      waived += finding.waiver.empty() ? 0 : 1;
    }
  }
  const std::span<const ModuleResult> modules = run.modules;
  std::string out = absl::StrCat("Checked ", Counted(modules.size(), "module"), ": ",
                                 Counted(errors, "error"), ", ", Counted(warnings, "warning"));
  if (waived != 0) absl::StrAppend(&out, ", ", Grouped(waived), " waived");
  if (context.targets.empty()) return out + ". No device was checked: name one with --profile.\n";
  if (modules.size() != 1 || context.targets.size() != 1) return out + ".\n";
  const Verdict verdict = modules.front().verdicts.front();
  return absl::StrCat(out, ". ", Printable(context.targets.front().name()), ": ",
                      Paint(context.options.color).As(verdict, NameOf(verdict)), ".\n");
}

}  // namespace spvfit
