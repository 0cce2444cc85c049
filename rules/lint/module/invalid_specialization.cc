#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const VariantNeeds& variant, Reporter& out) {
  for (const SpecializationFault& it : variant.specialization_faults) {
    out.Add(
        [&] {
          return Finding{.message = it.fault.message,
                         .subject = "specialization",
                         .site = it.fault.site,
                         .derivation = {.inputs = it.inputs}};
        },
        it.is_chosen ? Severity::kError : Severity::kWarning);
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

This is only a warning where every constant has its default, since a default is often a
placeholder that the application always replaces.
)",
    .check_variant = Check,
};

}  // namespace spvfit
