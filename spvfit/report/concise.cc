// One line for each finding, in the shape that editors know from compilers.

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "spvfit/report/wording.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

std::string Line(const ReportContext& context, const Entry& entry) {
  std::string out = ConciseLine(context, entry);
  const Finding& finding = *entry.finding;
  for (const std::vector<std::string>* values : {&entry.conditions, &finding.variants}) {
    if (!values->empty()) absl::StrAppend(&out, " with ", Printable(absl::StrJoin(*values, "; ")));
  }
  if (const auto sides = SideRemarks(entry.module(), finding); !sides.empty())
    absl::StrAppend(&out, " (", absl::StrJoin(sides, "; "), ")");
  if (!finding.waiver.empty()) absl::StrAppend(&out, " waived: ", Printable(finding.waiver));
  return out + "\n";
}

void Write(const CheckRun& run, const WriteOptions& options, std::ostream& out) {
  const ReportContext context(run, options);
  std::vector<Entry> entries;
  for (const ModuleResult* module : ResultsOf(run)) {
    for (const Finding& finding : module->findings) {
      if (context.Shows(finding)) entries.push_back(Alone(*module, finding));
    }
  }
  MergePermutations(run.modules, entries);
  for (const Entry& entry : entries) out << Line(context, entry);
}

}  // namespace

const Format formats::kConcise = {"concise", Write};

}  // namespace spvfit
