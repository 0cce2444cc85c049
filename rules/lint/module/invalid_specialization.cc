#include "rules/findings/fault_finding.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const VariantNeeds& variant, Reporter& out) {
  for (const SpecializationFault& it : variant.specialization_faults) {
    if (it.is_chosen) out.Add([&] { return FindingFor(it); });
  }
}

}  // namespace

const Rule rules::kInvalidSpecialization = {
    .name = "invalid-specialization",
    .summary = "The values of specialization constants make the module invalid.",
    .explanation = R"(
An array's length and a workgroup's size must be at least one. And the offsets in a block are
fixed when the shader is compiled, so an array that specialization lengthens must not grow over
the next member: put it last, or give the constant its largest value as the default.

Where you give values, SPIRV-Tools validates the module again with them in place, which also finds
an index past the end of a shortened array, say.
)",
    .check_variant = Check,
};

}  // namespace spvfit
