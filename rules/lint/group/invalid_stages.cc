#include "rules/findings/rule.h"
#include "rules/lint/group/group_faults.h"

namespace spvfit {
namespace {

void Check(const VariantNeeds& variant, Reporter& out) {
  ReportGroupFaults(variant, GroupFault::kStages, "stages", out);
}

}  // namespace

const Rule rules::kInvalidStages = {
    .name = "invalid-stages",
    .summary = "The stages of a pipeline cannot be used together.",
    .explanation = R"(
A graphics pipeline has a vertex or a mesh stage, no stage twice, and both tessellation stages or
neither. Its execution modes must agree as well. Check the pipeline's list in `pipelines`, and the
layout qualifiers of the stages that the finding shows.
)",
    .check_variant = Check,
};

}  // namespace spvfit
