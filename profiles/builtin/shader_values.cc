#include "profiles/builtin/shader_values.h"

#include <regex>
#include <set>
#include <string_view>

#include "profiles/model/target.h"
#include "profiles/vulkan/required_limits.h"

namespace spvfit {
namespace {

struct ShaderValues {
  vk::FeatureSet features;
  vk::ExtensionSet extensions;
  vk::PropertySet properties;
};

// vk.xml does not say which values the valid-usage rules name, so these patterns do.
constexpr const char* kFeatures =
    "[sS]hader|[sS]ubgroup|StoresAndAtomics$|UpdateAfterBind$|BlockLayout$|StandardLayout$|"
    "^tessellation|^maintenance|^dynamicRendering(LocalRead)?$|^inlineUniformBlock$|"
    "^mutableDescriptorType$|^accelerationStructure$|^pushConstantBank$";
constexpr const char* kExtensions =
    "_(spirv_1_4|relaxed_block_layout|format_feature_flags2|portability_subset|KHR_maintenance[0-9]"
    "+|"
    "mutable_descriptor_type|inline_uniform_block|conservative_rasterization)$";
constexpr const char* kProperties =
    // Descriptors and constants.
    "^maxPerStage|^maxDescriptorSet(?!.*Dynamic$)|^maxPerSetDescriptors$|^maxInlineUniform|"
    "Push(Constant|Data)Banks$|DescriptorAlignment$|^(tensor|sampler|image|buffer)DescriptorSize$|"
    // Compute, mesh and ray stages.
    "[sS]ubgroup|^cooperative|WorkGroup(Total)?Count$|^meshOutputPer|^meshAndTaskShaderDerivatives$"
    "|"
    "^maxSubpassShading|^maxRay|^maxTensorSize$|"
    // Graphics stages.
    "^maxViewports$|^maxFramebufferLayers$|^perViewPositionAllComponents$|PostDepthCoverage$|"
    "^fullyCovered|RateWith(MultipleViewports|.*Shader.*)$|^shaderTileImageRead|"
    "^dynamicRenderingLocalRead|^transformFeedback(StreamsLinesTriangles|RasterizationStreamSelect)"
    "$|"
    // Images.
    "^quadDivergentImplicitLod$|^max(BlockMatch|BoxFilter|WeightFilter)";

bool Matches(const std::regex& pattern, std::string_view name) {
  return std::regex_search(name.begin(), name.end(), pattern);
}

void Keep(vk::Condition condition, ShaderValues& kept) {
  if (condition.kind == vk::Condition::kFeature) kept.features.insert(condition.feature());
  if (condition.kind == vk::Condition::kExtension) kept.extensions.insert(condition.extension());
  if (condition.kind == vk::Condition::kBits) kept.properties.insert(condition.property());
}

// A struct that enables some SPIR-V refines it in its other members, unless it is the catch-all
// of a core version.
void KeepSiblings(ShaderValues& kept) {
  std::set<std::string_view> structures;
  for (const auto& [structure, member, feature] : vk::FeatureMembers()) {
    const bool catch_all =
        structure == "VkPhysicalDeviceFeatures" || structure.starts_with("VkPhysicalDeviceVulkan1");
    if (kept.features.contains(feature) && !catch_all) structures.insert(structure);
  }
  for (const auto& [structure, member, feature] : vk::FeatureMembers()) {
    if (structures.contains(structure)) kept.features.insert(feature);
  }
}

void KeepNamed(ShaderValues& kept) {
  const std::regex features(kFeatures);
  const std::regex extensions(kExtensions);
  const std::regex properties(kProperties);
  for (const auto& [structure, member, feature] : vk::FeatureMembers()) {
    if (Matches(features, member)) kept.features.insert(feature);
  }
  for (const vk::Extension extension : vk::ExtensionSet::All()) {
    if (Matches(extensions, NameOf(extension))) kept.extensions.insert(extension);
  }
  for (const vk::Property property : vk::PropertySet::All()) {
    if (Matches(properties, InfoOf(property).name)) kept.properties.insert(property);
  }
}

// The table of minimums has the limits that a module can exceed, and what each belongs to.
void KeepLimits(ShaderValues& kept) {
  for (const vk::RequiredLimit& row : vk::RequiredLimits()) {
    kept.properties.insert(row.property);
    Keep(row.owner, kept);
  }
  for (const vk::RequiredLimit& row : vk::ReportedProperties()) {
    if (kept.properties.contains(row.property)) Keep(row.owner, kept);
  }
}

ShaderValues FindShaderValues() {
  ShaderValues kept;
  for (const auto& enable : vk::CapabilityEnables()) Keep(enable.condition, kept);
  for (const auto& enable : vk::ExtensionEnables()) Keep(enable.condition, kept);
  KeepSiblings(kept);
  KeepNamed(kept);
  KeepLimits(kept);
  for (const vk::MandatoryFeature& it : vk::MandatoryFeatures()) {
    if (kept.features.contains(it.feature)) Keep(it.depends, kept);
  }
  return kept;
}

const ShaderValues& Kept() {
  static const ShaderValues kKept = FindShaderValues();
  return kKept;
}

void Drop(vk::Property property, Profile& profile) {
  profile.limits.erase(property);
  profile.vulkan.value().unknown_properties.erase(property);
}

}  // namespace

void KeepShaderLimits(Profile& profile) {
  for (const vk::Property it : vk::PropertySet::All() - Kept().properties) {
    if (InfoOf(it).type != vk::PropertyType::kBoolean) Drop(it, profile);
  }
}

void KeepShaderValues(Profile& profile) {
  for (const vk::Property it : vk::PropertySet::All() - Kept().properties) Drop(it, profile);
  VulkanProfile& vulkan = profile.vulkan.value();
  vulkan.extensions = vulkan.extensions & Kept().extensions;
  vulkan.features = vulkan.features & Kept().features;
  vulkan.unknown_features = vulkan.unknown_features & Kept().features;

  Profile without_formats = profile;
  without_formats.vulkan->formats = {};
  const Target implied(without_formats);
  for (const vk::FormatUse use : vk::FormatUseSet::All()) {
    if (implied.Offers(use) == Offer::kYes) vulkan.formats.offered.erase(use);
  }
}

}  // namespace spvfit
