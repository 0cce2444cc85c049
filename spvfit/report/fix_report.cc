#include "spvfit/report/fix_report.h"

#include <algorithm>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "spvfit/report/sources.h"
#include "spvfit/report/text.h"
#include "support/text/text.h"

namespace spvfit {

namespace {

std::string ChangeText(std::string_view path, const ModuleChange& change, bool written) {
  std::string text;
  const auto add = [&](std::string_view did, std::string_view would, std::string_view what) {
    if (!what.empty())
      absl::StrAppend(&text, Printable(path), ": ", written ? "" : "would ", written ? did : would,
                      " ", what, "\n");
  };
  if (change.from != change.to) {
    const bool down = change.to < change.from;
    add(down ? "lowered" : "raised", down ? "lower" : "raise",
        absl::StrCat("SPIR-V ", ToString(change.from), " to ", ToString(change.to)));
  }
  for (const std::string& what : change.rewritten) add("rewrote", "rewrite", what);
  for (const std::string& what : change.dropped) add("dropped", "drop", what);
  add("added", "add", absl::StrJoin(change.added.List(), " "));
  add("removed", "remove", absl::StrJoin(change.removed.List(), " "));
  if (change.trimmed != 0)
    add("trimmed", "trim", Counted(change.trimmed, "byte") + " after the last instruction");
  return text;
}

// How many modules fit each target once they are fixed.
std::string TotalsText(const FixRun& run) {
  std::string text;
  for (size_t target = 0; target < run.targets.size(); ++target) {
    const auto fitting = std::ranges::count_if(
        run.modules, [&](const ModuleResult& it) { return it.verdicts[target] <= Verdict::kFits; });
    absl::StrAppend(&text, Printable(run.targets[target].name()), ": ", Grouped(fitting), " of ",
                    Counted(run.modules.size(), "module"),
                    !run.written   ? " would fit"
                    : fitting == 1 ? " fits"
                                   : " fit",
                    ".\n");
  }
  return text;
}

}  // namespace

void WriteFix(const FixRun& run, std::ostream& out) {
  const ReportContext context(run.targets);
  std::string text;
  for (size_t i = 0; i < run.modules.size(); ++i) {
    const std::string findings = FindingsText(context, run.modules[i]);
    const std::string change = ChangeText(run.modules[i].path, run.changes[i], run.written);
    // With targets, the findings are what remains after the change.
    text += run.targets.empty() ? findings + change : change + findings;
  }
  out << (text.empty() && run.failures.empty() ? "Nothing to change.\n" : text) << TotalsText(run)
      << UncheckedText(run);
}

}  // namespace spvfit
