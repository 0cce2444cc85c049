#include "spvfit/report/fix_report.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "spvfit/report/sources.h"
#include "spvfit/report/text.h"
#include "support/text/text.h"

namespace spvfit {

void WriteFix(const FixRun& run, std::ostream& out) {
  std::string text;
  for (size_t i = 0; i < run.modules.size(); ++i) {
    const ModuleResult& module = run.modules[i];
    const auto add = [&](std::string_view verb, const Names& names) {
      if (names.empty()) return;
      absl::StrAppend(&text, Printable(module.path), ": ", verb, " ",
                      absl::StrJoin(names.List(), " "), "\n");
    };
    text += FindingsText({}, module);
    add(run.written ? "added" : "would add", run.changes[i].added);
    add(run.written ? "removed" : "would remove", run.changes[i].removed);
    if (const size_t trimmed = run.changes[i].trimmed; trimmed != 0) {
      absl::StrAppend(&text, Printable(module.path), run.written ? ": trimmed " : ": would trim ",
                      Counted(trimmed, "byte"), " after the last instruction\n");
    }
  }
  out << (text.empty() && run.failures.empty() ? "Nothing to change.\n" : text)
      << UncheckedText(run);
}

}  // namespace spvfit
