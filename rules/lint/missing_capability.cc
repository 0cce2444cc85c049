#include "rules/lint/declarations.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Findings& findings) {
  const Analysis& analysis = facts.analysis;
  const Names invalidating = analysis.comparison.required | facts.validation.enforced;
  for (const Capability capability : analysis.comparison.missing.capabilities) {
    findings.push_back(MissingDeclaration("capability", NameOf(capability),
                                          WhyNeeded(capability, analysis.needs),
                                          invalidating.capabilities.contains(capability)));
  }
}

}  // namespace

const Rule rules::kMissingCapability = {
    .name = "missing-capability",
    .summary = "An instruction needs a capability that the module does not declare.",
    .explanation = R"(
A module must declare, outright or by implication, every capability that it uses. This often
follows an optimiser that removed one in use.

It is a warning where mainstream compilers leave the declaration out and drivers accept that:
descriptor indexing, Float16 in kernels, 8- and 16-bit storage, SampledCubeArray, ClipDistance
and CullDistance. A target must offer the capability all the same.

`spvfit fix` declares it.
)",
    .check_module = Check,
};

}  // namespace spvfit
