// One line for each finding, in the shape that editors know from compilers.

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "spvfit/report/wording.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

std::string Render(const ReportContext& context, Reported module, const CheckResult& result) {
  std::string out;
  for (const Finding& finding : result.findings) {
    if (!IsShown(context, finding)) continue;
    out += ConciseLine(context, module, finding);
    if (!finding.variants.empty())
      absl::StrAppend(&out, " with ", Printable(absl::StrJoin(finding.variants, "; ")));
    if (!finding.waiver.empty()) absl::StrAppend(&out, " waived: ", Printable(finding.waiver));
    out += '\n';
  }
  return out;
}

}  // namespace

const Format formats::kConcise = {"concise", Render, AssembleLines};

}  // namespace spvfit
