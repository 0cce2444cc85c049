#include "spvfit/report/summary.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "spvfit/report/screen.h"
#include "spvfit/report/wording.h"
#include "support/text/columns.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

constexpr size_t kMostPatterns = 8;
// Of the matrix: before a label, and after a label or a name.
constexpr size_t kGap = 2;
// Numbered columns come in tens, with a space after each ten.
constexpr size_t kTen = 10;

size_t NamedWidth(const Target& target) {
  return std::max(Columns(Printable(target.name())), NameOf(Verdict::kUnknown).size()) + kGap;
}

// With a third of the screen left for the labels.
bool NamesFitAcross(const ReportContext& context) {
  size_t width = 0;
  for (const Target& target : context.targets) width += NamedWidth(target);
  return width <= Screen(context.options).width() * 2 / 3;
}

class Matrix {
 public:
  Matrix(const ReportContext& context, std::span<const MatrixRow> rows)
      : screen_(context.options),
        targets_(context.targets),
        rows_(rows),
        named_(NamesFitAcross(context)) {
    for (size_t i = 0; i < targets_.size(); ++i)
      widths_.push_back(named_ ? NamedWidth(targets_[i]) : ((i + 1) % kTen == 0 ? 2 : 1));
    const size_t tens = screen_.width() * 2 / 3 / (kTen + 1);
    columns_at_once_ = named_ ? targets_.size() : std::min(targets_.size(), tens * kTen);
    const size_t used =
        std::accumulate(widths_.begin(), widths_.begin() + columns_at_once_, 2 * kGap);
    for (const MatrixRow& row : rows)
      label_width_ = std::max(label_width_, Columns(Printable(row.label)));
    label_width_ = std::min(label_width_, screen_.Room(used));
  }

  std::string Text(std::string_view title) const {
    const bool has_unused = std::ranges::any_of(rows_, [](const MatrixRow& it) {
      return std::ranges::count(it.verdicts, Verdict::kNotUsed) != 0;
    });
    const std::string key = absl::StrCat("(by profile number: + fits, - does not, ? unknown",
                                         has_unused ? ", . unused)" : ")");
    std::string out =
        screen_.BoldLines(Printable(named_ ? std::string(title) : absl::StrCat(title, " ", key)));
    for (size_t first = 0; first < targets_.size(); first += columns_at_once_)
      AppendBlock(out, first, std::min(first + columns_at_once_, targets_.size()));
    return out;
  }

 private:
  void AppendBlock(std::string& out, size_t first, size_t end) const {
    const std::array words =
        named_ ? std::array{"unused", "fits", "unknown", "no"} : std::array{".", "+", "?", "-"};
    const auto cell = [&](std::string_view text, size_t i) {
      return Padded(text, i + 1 < end ? widths_[i] : 0);
    };
    AppendLabel(out, first == 0 ? "" : absl::StrCat("from ", first + 1), /*has_cells=*/true);
    for (size_t i = first; i < end; ++i)
      out += cell(named_ ? Printable(targets_[i].name()) : absl::StrCat((i + 1) % kTen), i);
    out += '\n';
    for (const MatrixRow& row : rows_) {
      AppendLabel(out, Printable(row.label), !row.verdicts.empty());
      for (size_t i = first; i < std::min(end, row.verdicts.size()); ++i)
        out += screen_.As(row.verdicts[i], cell(words[static_cast<size_t>(row.verdicts[i])], i));
      out += '\n';
    }
  }

  // A long label loses its start, since the end of a path tells modules apart.
  void AppendLabel(std::string& out, std::string_view label, bool has_cells) const {
    absl::StrAppend(&out, std::string(kGap, ' '),
                    Padded(KeepingEnd(label, label_width_), has_cells ? label_width_ + kGap : 0));
  }

  Screen screen_;
  std::span<const Target> targets_;
  std::span<const MatrixRow> rows_;
  bool named_;
  std::vector<size_t> widths_;
  size_t columns_at_once_ = 0;
  size_t label_width_ = 0;
};

std::vector<MatrixRow> Patterns(std::span<const ModuleResult> modules) {
  std::map<std::pair<std::optional<GroupKind>, std::vector<Verdict>>,
           std::pair<size_t, const ModuleResult*>>
      counts;
  for (const ModuleResult& module : modules)
    ++counts.try_emplace({module.kind, module.verdicts}, 0, &module).first->second.first;
  std::vector<std::pair<size_t, const ModuleResult*>> ranked;
  ranked.reserve(counts.size());
  for (const auto& [verdicts, entry] : counts) ranked.push_back(entry);
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });

  std::vector<MatrixRow> rows;
  size_t rest = modules.size();
  for (const auto& [count, first] :
       std::span(ranked).first(std::min(ranked.size(), kMostPatterns))) {
    rows.push_back({Counted(count, NounOf(*first)), first->verdicts});
    rest -= count;
  }
  if (rest != 0) rows.push_back({absl::StrCat(Grouped(rest), " others")});
  return rows;
}

// "mali-g52 (280, 3 unknown)".
std::string FitCount(std::span<const ModuleResult> modules, const Target& target, size_t position) {
  const auto count = [&](Verdict verdict) {
    return std::ranges::count(modules, verdict,
                              [&](const ModuleResult& it) { return it.verdicts[position]; });
  };
  const auto unknown = count(Verdict::kUnknown);
  const auto unused = count(Verdict::kNotUsed);
  return absl::StrCat(Printable(target.name()), " (", Grouped(count(Verdict::kFits)),
                      unknown == 0 ? "" : absl::StrCat(", ", Grouped(unknown), " unknown"),
                      unused == 0 ? "" : absl::StrCat(", ", Grouped(unused), " unused"), ")");
}

std::string FindingCounts(const CheckRun& run) {
  size_t errors = 0;
  size_t unknown = 0;
  size_t warnings = 0;
  size_t waived = 0;
  for (const ModuleResult* result : ResultsOf(run)) {
    for (const Finding& finding : result->findings) {
      errors += finding.is_error() ? 1 : 0;
      unknown += finding.is_error() && finding.verdict == Verdict::kUnknown ? 1 : 0;
      warnings += finding.severity == Severity::kWarning ? 1 : 0;
      waived += finding.waiver.empty() ? 0 : 1;
    }
  }
  std::string text = Counted(errors, "error");
  if (unknown != 0) absl::StrAppend(&text, " (", Grouped(unknown), " unknown)");
  absl::StrAppend(&text, ", ", Counted(warnings, "warning"));
  if (waived != 0) absl::StrAppend(&text, ", ", Grouped(waived), " waived");
  return text;
}

}  // namespace

std::string MatrixText(const ReportContext& context, std::string_view title,
                       std::span<const MatrixRow> rows) {
  return Matrix(context, rows).Text(title);
}

std::string VerdictsText(const ReportContext& context, const RunResult& run, size_t most_rows) {
  if (context.targets.empty() || run.modules.empty()) return "";
  std::vector<MatrixRow> rows;
  for (const std::vector<ModuleResult>* units : {&run.modules, &run.groups}) {
    if (units->size() > most_rows && !context.options.verbose) {
      std::ranges::move(Patterns(*units), std::back_inserter(rows));
    } else {
      for (const ModuleResult& unit : *units) rows.push_back({unit.path, unit.verdicts});
    }
  }
  const std::span<const ModuleResult> modules = run.modules;
  const std::string matrix = MatrixText(context, "Verdicts", rows);
  const bool named = NamesFitAcross(context);
  if (named && modules.size() <= most_rows) return matrix + "\n";

  std::vector<std::string> counts;
  counts.reserve(context.targets.size());
  for (size_t i = 0; i < context.targets.size(); ++i)
    counts.push_back((named ? "" : absl::StrCat(i + 1, " ")) +
                     FitCount(modules, context.targets[i], i));
  const Screen screen(context.options);
  return absl::StrCat(matrix, screen.Bold("Modules that fit"), "\n  ",
                      screen.List(counts, ',', 2, 2), "\n");
}

std::string TotalsText(const ReportContext& context, const CheckRun& run) {
  const Screen screen(context.options);
  std::vector<std::string> counts = {Counted(run.modules.size(), "module")};
  for (const GroupKind kind : {GroupKind::kPipeline, GroupKind::kLink}) {
    const auto first = std::ranges::find(run.groups, kind, &ModuleResult::kind);
    if (first != run.groups.end())
      counts.push_back(
          Counted(std::ranges::count(run.groups, kind, &ModuleResult::kind), NounOf(*first)));
  }
  std::string text = absl::StrCat(
      "Checked ", Listed(std::vector<std::string_view>(counts.begin(), counts.end()), "and"), ": ",
      FindingCounts(run), ".");
  if (run.targets.empty()) text += " No device was checked: name one with --profile.";
  if (run.unit_count() != 1 || run.targets.size() != 1) return screen.Lines(text);

  const Verdict verdict = run.modules.front().verdicts.front();
  const std::string ending = absl::StrCat(NameOf(verdict), ".\n");
  std::string lines = screen.Lines(
      absl::StrCat(text, " ", Printable(run.targets.front().name()), ": ", NameOf(verdict), "."));
  return lines.replace(lines.size() - ending.size(), NameOf(verdict).size(),
                       screen.As(verdict, NameOf(verdict)));
}

}  // namespace spvfit
