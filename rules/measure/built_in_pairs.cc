// Built-ins that a device may offer alone, but not in a stage or beside another.

#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using spv::BuiltIn;

void AddShadingRate(const Stage& stage, DeviceNeeds& needs) {
  const Instruction declaration = DeclarationOf(stage, BuiltIn::PrimitiveShadingRateKHR);
  if (!declaration) return;
  const auto access = [&](BuiltIn built_in) { return FirstAccessToOutput(stage, built_in); };
  const Instruction rate = access(BuiltIn::PrimitiveShadingRateKHR);
  const auto add = [&](vk::Condition condition, const char* what, std::string_view vuid) {
    needs.features.push_back({.any_of = {condition},
                              .what = what,
                              .vuid = std::string(vuid),
                              .site = stage.SiteOf(rate ? rate : declaration),
                              .only_if = vk::Extension::KHR_fragment_shading_rate});
  };
  if (stage.Is({spv::ExecutionModel::MeshEXT})) {
    add(vk::Feature::primitiveFragmentShadingRateMeshShader, "a shading rate from a mesh shader",
        "VUID-PrimitiveShadingRateKHR-PrimitiveShadingRateKHR-12275");
  }
  constexpr auto kBoth =
      vk::Condition::Bits(vk::Property::primitiveFragmentShadingRateWithMultipleViewports);
  if (rate && access(BuiltIn::ViewportIndex)) {
    add(kBoth, "writing both a shading rate and a viewport index",
        "VUID-VkGraphicsPipelineCreateInfo-primitiveFragmentShadingRateWithMultipleViewports-"
        "04504");
  } else if (rate && access(BuiltIn::ViewportMaskNV)) {
    add(kBoth, "writing both a shading rate and a viewport mask",
        "VUID-VkGraphicsPipelineCreateInfo-primitiveFragmentShadingRateWithMultipleViewports-"
        "04505");
  }
}

void AddFullCoverage(const Stage& stage, DeviceNeeds& needs) {
  const Instruction declaration = DeclarationOf(stage, BuiltIn::FullyCoveredEXT);
  if (!declaration) return;
  needs.features.push_back(
      {.any_of = {vk::Condition::Bits(vk::Property::fullyCoveredFragmentShaderInputVariable)},
       .what = "the FullyCoveredEXT built-in",
       .site = stage.SiteOf(declaration),
       .only_if = vk::Extension::EXT_conservative_rasterization});
  if (!stage.Mode(spv::ExecutionMode::PostDepthCoverage)) return;
  needs.features.push_back(
      {.any_of = {vk::Condition::Bits(vk::Property::conservativeRasterizationPostDepthCoverage)},
       .what = "FullyCoveredEXT together with PostDepthCoverage",
       .vuid = "VUID-FullyCoveredEXT-conservativeRasterizationPostDepthCoverage-04235",
       .site = stage.SiteOf(declaration),
       .only_if = vk::Extension::EXT_conservative_rasterization});
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (stage.analysis.declared.enabled.contains(Capability::FragmentShadingRateKHR))
    AddShadingRate(stage, needs);
  if (stage.Is({spv::ExecutionModel::Fragment})) AddFullCoverage(stage, needs);
}

}  // namespace

const DevicePass device_passes::kBuiltInPairs = {Run};

}  // namespace spvfit
