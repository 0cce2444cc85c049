#include "rules/lint/breach.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Findings& findings) {
  if (facts.validation.crashed) {
    findings.push_back({.message = "SPIRV-Tools' validator crashed or hung on this module, which "
                                   "it does only on damaged ones",
                        .subject = "module"});
  }
  if (facts.validation.breach) findings.push_back(FindingFor(*facts.validation.breach));
}

// The universal rules fix the layout of a physical pointer's block, which Vulkan's features relax.
// A module that passed only thanks to those is still invalid for a plain target.
void CheckPlainTarget(const FitFacts& facts, Findings& findings) {
  if (facts.target.api() != Api::kPlain || facts.validation.vulkan.lifted.empty()) return;
  if (const auto breach = FindBreach(facts.analysis.module, facts.analysis.comparison.missing))
    findings.push_back(FindingFor(*breach));
}

}  // namespace

const Rule rules::kInvalidModule = {
    .name = "invalid-module",
    .summary = "The module breaks a rule of the SPIR-V specification.",
    .explanation = R"(
SPIRV-Tools validates the module under the universal rules of its version. A driver may do
anything with an invalid module, so it fits nothing. One rule differs under Vulkan, whose layout
features also relax the blocks behind physical pointers: with a Vulkan profile, such a block
needs that feature instead.

The validator stops at its first complaint, so mending one may reveal another. It sees the
module with any missing declarations added, since spvfit reports those itself. If it crashes,
the module is damaged in a way that it did not expect, and that is reported here too.
)",
    .check_module = Check,
    .check_fit = CheckPlainTarget,
};

}  // namespace spvfit
