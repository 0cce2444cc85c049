#include "profiles/import/relevance.h"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <string>

#include "profiles/vulkan/required_limits.h"

namespace spvfit {
namespace {

// vk.xml does not say what the valid-usage rules name, so these patterns do. A test holds them
// against the sources of the rules.
constexpr std::array kFeaturePatterns = {
    "*[sS]hader*",      "*[sS]ubgroup*",     "*StoresAndAtomics",
    "*UpdateAfterBind", "*BlockLayout",      "*StandardLayout",
    "tessellation*",    "maintenance[4589]", "dynamicRenderingLocalRead"};

constexpr std::array kExtensionPatterns = {"VK_KHR_spirv_1_4", "VK_KHR_relaxed_block_layout",
                                           "VK_KHR_format_feature_flags2",
                                           "VK_KHR_portability_subset"};

constexpr std::array kPropertyPatterns = {"*[sS]ubgroup*",
                                          "cooperative*",
                                          "conservativeRasterizationPostDepthCoverage",
                                          "primitiveFragmentShadingRateWithMultipleViewports",
                                          "maxPerStage*",
                                          "meshOutputPer*",
                                          "meshAndTaskShaderDerivatives",
                                          "transformFeedbackStreamsLinesTriangles",
                                          "*DescriptorAlignment",
                                          "tensorDescriptorSize",
                                          "samplerDescriptorSize",
                                          "imageDescriptorSize",
                                          "bufferDescriptorSize"};

bool Matches(std::span<const char* const> patterns, std::string_view name) {
  const std::string text(name);
  return std::ranges::any_of(
      patterns, [&](const char* pattern) { return fnmatch(pattern, text.c_str(), 0) == 0; });
}

void Keep(vk::Condition condition, Relevant& relevant) {
  if (condition.kind == vk::Condition::kFeature) relevant.features.insert(condition.feature());
  if (condition.kind == vk::Condition::kExtension)
    relevant.extensions.insert(condition.extension());
  if (condition.kind == vk::Condition::kBits) relevant.properties.insert(condition.property());
}

// A struct that enables some SPIR-V refines it in its other members, unless it is the catch-all
// of a core version.
void KeepSiblings(Relevant& relevant) {
  std::set<std::string_view> structures;
  for (const auto& [structure, member, feature] : vk::FeatureMembers()) {
    const bool catch_all =
        structure == "VkPhysicalDeviceFeatures" || structure.starts_with("VkPhysicalDeviceVulkan1");
    if (relevant.features.contains(feature) && !catch_all) structures.insert(structure);
  }
  for (const auto& [structure, member, feature] : vk::FeatureMembers()) {
    if (structures.contains(structure)) relevant.features.insert(feature);
  }
}

void KeepNamed(Relevant& relevant) {
  for (const auto& [structure, member, feature] : vk::FeatureMembers()) {
    if (Matches(kFeaturePatterns, member)) relevant.features.insert(feature);
  }
  for (size_t i = 0; i < vk::kExtensionCount; ++i) {
    const auto extension = static_cast<vk::Extension>(i);
    if (Matches(kExtensionPatterns, NameOf(extension))) relevant.extensions.insert(extension);
  }
  for (size_t i = 0; i < vk::kPropertyCount; ++i) {
    const auto property = static_cast<vk::Property>(i);
    if (Matches(kPropertyPatterns, InfoOf(property).name)) relevant.properties.insert(property);
  }
}

// The table of minimums has the limits that a module can exceed, and what each belongs to.
void KeepLimits(Relevant& relevant) {
  for (const vk::RequiredLimit& row : vk::RequiredLimits()) {
    relevant.properties.insert(row.property);
    Keep(row.owner, relevant);
  }
  for (const vk::RequiredLimit& row : vk::ReportedProperties()) {
    if (relevant.properties.contains(row.property)) Keep(row.owner, relevant);
  }
}

Relevant FindRelevant() {
  Relevant relevant;
  for (const auto& enable : vk::CapabilityEnables()) Keep(enable.condition, relevant);
  for (const auto& enable : vk::ExtensionEnables()) Keep(enable.condition, relevant);
  KeepSiblings(relevant);
  KeepNamed(relevant);
  KeepLimits(relevant);
  for (const vk::MandatoryFeature& it : vk::MandatoryFeatures()) {
    if (relevant.features.contains(it.feature)) Keep(it.depends, relevant);
  }
  return relevant;
}

}  // namespace

const Relevant& RelevantToShaders() {
  static const Relevant kRelevant = FindRelevant();
  return kRelevant;
}

}  // namespace spvfit
