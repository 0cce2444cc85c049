// Tile shading (VK_QCOM_tile_shading).

#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using vk::Feature;

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (!stage.analysis.declared.enabled.contains(Capability::TileShadingQCOM)) return;
  const Instruction declaration = stage.DeclarationOf(Capability::TileShadingQCOM);
  const auto require = [&](Feature feature, std::string what, std::string_view vuid,
                           Instruction site) {
    needs.features.push_back({.any_of = {feature},
                              .what = std::move(what),
                              .vuid = std::string(vuid),
                              .site = stage.SiteOf(site),
                              .only_if = Feature::tileShading});
  };
  if (stage.model() == spv::ExecutionModel::GLCompute)
    needs.Require({Feature::tileShading}, "tile shading in a compute shader",
                  "VUID-RuntimeSpirv-TileShadingQCOM-10698", stage.SiteOf(declaration));
  if (stage.model() == spv::ExecutionModel::Fragment)
    require(Feature::tileShadingFragmentStage, "tile shading in a fragment shader",
            "VUID-RuntimeSpirv-TileShadingQCOM-10699", declaration);
  stage.ForEach({Op::OpImageTexelPointer, Op::OpUntypedImageTexelPointerEXT}, [&](Instruction it) {
    const Id image = it.arg(it.is(Op::OpImageTexelPointer) ? 0 : 1);
    if (StorageClassOf(stage.module.TypeOf(image)) == spv::StorageClass::TileAttachmentQCOM)
      require(Feature::tileShadingAtomicOps, "an atomic on a tile attachment",
              "VUID-RuntimeSpirv-OpImage-10706", it);
  });
  if (const Instruction rate = stage.Mode(spv::ExecutionMode::TileShadingRateQCOM)) {
    needs.limits.push_back({vk::Property::maxTileShadingRate_0, rate.arg(2),
                            "pixels for each invocation along x", "VUID-RuntimeSpirv-x-10702",
                            stage.SiteOf(rate)});
    needs.limits.push_back({vk::Property::maxTileShadingRate_1, rate.arg(3),
                            "pixels for each invocation along y", "VUID-RuntimeSpirv-y-10703",
                            stage.SiteOf(rate)});
  }
}

}  // namespace

const DevicePass device_passes::kTileShading = {.run = Run, .measures = true};

}  // namespace spvfit
