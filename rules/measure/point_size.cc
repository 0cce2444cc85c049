// Stages that emit points and never write their size, which only maintenance5 gives a default.

#include "rules/measure/point_size.h"

#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using Mode = spv::ExecutionMode;
using Model = spv::ExecutionModel;

// Null if the stage emits nothing.
Instruction FirstEmission(const Stage& stage) {
  if (stage.Is({Model::MeshNV})) return FirstAccessToOutput(stage, spv::BuiltIn::PrimitiveCountNV);
  Instruction first;
  stage.ForEach({Op::OpSetMeshOutputsEXT, Op::OpEmitVertex, Op::OpEmitStreamVertex},
                [&](Instruction it) {
                  const bool is_empty =
                      it.is(Op::OpSetMeshOutputsEXT) && stage.constants.Value(it.arg(1)) == 0U;
                  if (!first && !is_empty) first = it;
                });
  return first;
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  const bool tessellates = stage.Is({Model::TessellationEvaluation});
  const Instruction mode = stage.Mode(tessellates ? Mode::PointMode : Mode::OutputPoints);
  if (!mode || (!tessellates && !FirstEmission(stage)) ||
      FirstAccessToOutput(stage, spv::BuiltIn::PointSize))
    return;
  FeatureNeed need = UnsizedPointsNeed(stage.model(), stage.SiteOf(mode));
  if (!need.only_if) {
    needs.features.push_back(std::move(need));
    return;
  }
  // A geometry stage may yet follow tessellation, and lift the rule.
  const bool binds = !tessellates && (stage.DeclarationOf(Capability::GeometryPointSize) ||
                                      stage.DeclarationOf(Capability::TessellationPointSize));
  (binds ? needs.features : needs.conditional).push_back(std::move(need));
}

}  // namespace

FeatureNeed UnsizedPointsNeed(spv::ExecutionModel model, Site site) {
  FeatureNeed need = {.any_of = {vk::Feature::maintenance5},
                      .what = "emitting points with no PointSize",
                      .vuid = "VUID-RuntimeSpirv-MeshEXT-09218",
                      .site = site,
                      .help = "write the size (`gl_PointSize` in GLSL)"};
  if (model == Model::MeshEXT || model == Model::MeshNV) return need;
  // In the other stages points have a size of 1 until this feature is enabled.
  need.only_if = vk::Feature::shaderTessellationAndGeometryPointSize;
  need.vuid =
      model == Model::TessellationEvaluation
          ? kTessellatedPointsVuid
          : "VUID-VkGraphicsPipelineCreateInfo-shaderTessellationAndGeometryPointSize-08776";
  return need;
}

const DevicePass device_passes::kPointSize = {Run};

}  // namespace spvfit
