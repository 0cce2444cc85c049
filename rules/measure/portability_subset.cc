// What core Vulkan allows, but a device with VK_KHR_portability_subset may lack.

#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using enum vk::Feature;

void Run(const Stage& stage, DeviceNeeds& needs) {
  const auto add = [&](vk::Feature feature, const char* what, std::string_view vuid,
                       Instruction site) {
    needs.features.push_back({.any_of = {feature},
                              .what = what,
                              .vuid = std::string(vuid),
                              .site = stage.SiteOf(site),
                              .only_if = vk::Extension::KHR_portability_subset});
  };
  if (stage.analysis.declared.enabled.contains(Capability::InterpolationFunction)) {
    add(shaderSampleRateInterpolationFunctions, "the InterpolationFunction capability",
        "VUID-RuntimeSpirv-shaderSampleRateInterpolationFunctions-06325",
        stage.DeclarationOf(Capability::InterpolationFunction));
  }
  if (const Instruction mode = stage.Mode(spv::ExecutionMode::Isolines))
    add(tessellationIsolines, "tessellating into isolines",
        "VUID-RuntimeSpirv-tessellationShader-06326", mode);
  if (const Instruction mode = stage.Mode(spv::ExecutionMode::PointMode))
    add(tessellationPointMode, "tessellating into points",
        "VUID-RuntimeSpirv-tessellationShader-06327", mode);
}

}  // namespace

const DevicePass device_passes::kPortabilitySubset = {Run};

}  // namespace spvfit
