#include "rules/findings/rule.h"
#include "rules/lint/module/declarations.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  for (const Capability it : facts.needs.comparison.missing.capabilities)
    AddMissing(facts, "capability", {.capabilities = {it}}, out);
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
