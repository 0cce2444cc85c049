#include "rules/lint/breach.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  if (facts.target.api() != Api::kVulkan) return;
  if (facts.validation.vulkan.breach)
    findings.push_back(FindingFor(*facts.validation.vulkan.breach));
  for (const VulkanBreach& breach : facts.needs.breaches) {
    findings.push_back(
        {.message = breach.message,
         .subject = std::string(breach.site ? NameOf(breach.site.opcode()) : "module"),
         .site = breach.site,
         .entry_point = std::string(breach.entry_point != nullptr ? breach.entry_point->name : ""),
         .vuid = std::string(breach.vuid)});
  }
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
