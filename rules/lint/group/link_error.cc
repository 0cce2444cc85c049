#include "rules/findings/rule.h"
#include "rules/lint/group/group_faults.h"

namespace spvfit {
namespace {

void Check(const VariantNeeds& variant, Reporter& out) {
  ReportGroupFaults(variant, GroupFault::kImport, "import", out);
}

}  // namespace

const Rule rules::kLinkError = {
    .name = "link-error",
    .summary = "The modules of a link do not resolve each other's imports.",
    .explanation = R"(
Each import that a kernel reaches needs exactly one export of the same name and type, among the
modules of its entry in `links`.
)",
    .check_variant = Check,
};

}  // namespace spvfit
