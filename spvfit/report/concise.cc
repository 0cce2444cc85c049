// One line for each finding, in the shape that editors know from compilers.

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "spvfit/report/wording.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

std::string Lines(const ReportContext& context, const ModuleResult& module) {
  std::string out;
  for (const Finding& finding : module.findings) {
    if (!context.Shows(finding)) continue;
    out += ConciseLine(context, module, finding);
    if (!finding.variants.empty())
      absl::StrAppend(&out, " with ", Printable(absl::StrJoin(finding.variants, "; ")));
    if (!finding.waiver.empty()) absl::StrAppend(&out, " waived: ", Printable(finding.waiver));
    out += '\n';
  }
  return out;
}

void Write(const CheckRun& run, const WriteOptions& options, std::ostream& out) {
  const ReportContext context(run, options);
  for (const ModuleResult* module : ResultsOf(run)) out << Lines(context, *module);
}

}  // namespace

const Format formats::kConcise = {"concise", Write};

}  // namespace spvfit
