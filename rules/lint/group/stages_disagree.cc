#include "rules/findings/rule.h"
#include "rules/lint/group/group_faults.h"

namespace spvfit {
namespace {

void Check(const VariantNeeds& variant, Reporter& out) {
  ReportGroupFaults(variant, GroupFault::kAdvice, "interface", out);
}

}  // namespace

const Rule rules::kStagesDisagree = {
    .name = "stages-disagree",
    .severity = Severity::kNote,
    .advice = true,
    .summary = "Two stages differ in a way that Vulkan allows, but that is often a slip.",
    .explanation = R"(
Two stages may read the same bytes of push constants as different members. That is right only if
the application gives each stage its own bytes.

The fragment stage alone decides how an input is interpolated. The stage before it must agree
only if the two are compiled as separate pipeline libraries, on a device without
`graphicsPipelineLibraryIndependentInterpolationDecoration`.
)",
    .check_variant = Check,
};

}  // namespace spvfit
