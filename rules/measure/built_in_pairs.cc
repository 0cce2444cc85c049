// Built-ins that a device may offer alone, but not in a stage or beside another.

#include "rules/measure/built_in_pairs.h"

#include "absl/strings/str_cat.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using spv::BuiltIn;

void AddShadingRate(const Stage& stage, DeviceNeeds& needs) {
  const Instruction declaration = DeclarationOf(stage, BuiltIn::PrimitiveShadingRateKHR);
  if (!declaration) return;
  const auto access = [&](BuiltIn built_in) { return FirstAccessToOutput(stage, built_in); };
  const Instruction rate = access(BuiltIn::PrimitiveShadingRateKHR);
  if (stage.Is({spv::ExecutionModel::MeshEXT})) {
    needs.features.push_back({.any_of = {vk::Feature::primitiveFragmentShadingRateMeshShader},
                              .what = "a shading rate from a mesh shader",
                              .vuid = "VUID-PrimitiveShadingRateKHR-PrimitiveShadingRateKHR-12275",
                              .site = stage.SiteOf(rate ? rate : declaration),
                              .only_if = vk::Extension::KHR_fragment_shading_rate});
  }
  for (const BuiltIn viewport : {BuiltIn::ViewportIndex, BuiltIn::ViewportMaskNV}) {
    if (!rate || !access(viewport)) continue;
    needs.features.push_back(RateWithViewportNeed(viewport, stage.SiteOf(rate)));
    return;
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

FeatureNeed RateWithViewportNeed(spv::BuiltIn viewport, Site site) {
  const bool is_index = viewport == BuiltIn::ViewportIndex;
  return {
      .any_of = {vk::Condition::Bits(
          vk::Property::primitiveFragmentShadingRateWithMultipleViewports)},
      .what =
          absl::StrCat("writing both a shading rate and a viewport ", is_index ? "index" : "mask"),
      .vuid = absl::StrCat(
          "VUID-VkGraphicsPipelineCreateInfo-primitiveFragmentShadingRateWithMultipleViewports-",
          is_index ? "04504" : "04505"),
      .site = site,
      .only_if = vk::Extension::KHR_fragment_shading_rate};
}

const DevicePass device_passes::kBuiltInPairs = {Run};

}  // namespace spvfit
