#include "rules/findings/rule.h"
#include "rules/lint/group/group_faults.h"

namespace spvfit {
namespace {

void Check(const VariantNeeds& variant, Reporter& out) {
  ReportGroupFaults(variant, GroupFault::kInterface, "interface", out);
}

}  // namespace

const Rule rules::kInterfaceMismatch = {
    .name = "interface-mismatch",
    .summary = "A stage takes something that the stage before it does not give.",
    .explanation = R"(
Inputs and outputs match by location and component, never by name, and their types must be the
same. An input counts even if the shader never reads it. Built-in blocks, task payloads and ray
payloads must match too. The finding shows both sides.
)",
    .check_variant = Check,
};

}  // namespace spvfit
