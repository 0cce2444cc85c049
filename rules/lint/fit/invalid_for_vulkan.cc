#include "rules/findings/fault_finding.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Reporter& out) {
  const auto& vulkan = facts.needs.validity.vulkan;
  if (facts.target.api() != Api::kVulkan) return;
  if (vulkan) {
    for (const Fault& fault : vulkan->faults) out.Add([&] { return FindingForValidator(fault); });
  }
  facts.ForEach(&DeviceNeeds::faults, [&](const EntryPointNeeds& entry_point, const Fault& fault) {
    out.Add([&] {
      Finding finding = FindingFor(fault);
      finding.entry_point = entry_point.name;
      return finding;
    });
  });
  for (const Fault& fault : facts.variant.vulkan_faults) out.Add([&] { return FindingFor(fault); });
}

}  // namespace

const Rule rules::kInvalidForVulkan = {
    .name = "invalid-for-vulkan",
    .summary = "The module breaks a rule that Vulkan has for every device.",
    .explanation = R"(
The module is valid SPIR-V, but Vulkan adds rules of its own, and no feature or version lifts
this one. The finding gives its VUID, where it has one. Shaders compiled for OpenGL often end
up here.
)",
    .check_fit = Check,
};

}  // namespace spvfit
