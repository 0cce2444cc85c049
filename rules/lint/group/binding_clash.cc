#include "rules/findings/rule.h"
#include "rules/lint/group/group_faults.h"

namespace spvfit {
namespace {

void Check(const VariantNeeds& variant, Reporter& out) {
  ReportGroupFaults(variant, GroupFault::kBinding, "binding", out);
}

}  // namespace

const Rule rules::kBindingClash = {
    .name = "binding-clash",
    .summary = "Two stages use one binding as different kinds of descriptor.",
    .explanation = R"(
A pipeline's layout gives each binding one descriptor type, for all of its stages. Move one of the
two resources to another binding.
)",
    .check_variant = Check,
};

}  // namespace spvfit
