#include "rules/findings/fault_finding.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  for (const Fault& fault : facts.validity.faults) {
    out.Add([&] {
      Finding finding = FindingForValidator(fault);
      if (facts.needs.validity.Spirv(/*for_vulkan=*/true).faults.empty())
        finding.help =
            "a feature of Vulkan allows this: name a Vulkan profile, with --profile or in "
            "spvfit.yaml";
      return finding;
    });
  }
}

// A run with a Vulkan target allows the layouts that Vulkan's features allow behind a physical
// pointer. A plain target in the same run does not.
void CheckPlainTarget(const FitFacts& facts, Reporter& out) {
  if (facts.target.api() != Api::kPlain || !facts.validity.faults.empty()) return;
  for (const Fault& fault : facts.needs.validity.universal.faults)
    out.Add([&] { return FindingForValidator(fault); });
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

There is one error for each function, up to 20, or fewer for a module of over 800 KB. An error
outside any function ends the search, so mending one may reveal another. The validator sees the
module with any missing declarations added, since spvfit reports those itself. If it crashes,
the module is damaged in a way that it did not expect, and that is reported here too.
)",
    .check_module = Check,
    .check_fit = CheckPlainTarget,
};

}  // namespace spvfit
