// Features that no rule on modules names, but that Vulkan's chapter "Features" says a construct
// takes. The capability or extension is allowed without them.

#include "rules/measure/measure.h"
#include "rules/measure/stage_interface.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using vk::Extension;
using vk::Feature;

// These come with their extension or version, so only the application, which must enable them,
// cares.
void AddMandatory(const Stage& stage, DeviceNeeds& needs) {
  const auto add = [&](Instruction site, Feature feature, vk::Condition only_if, const char* what) {
    if (site)
      needs.conditional.push_back(
          {.any_of = {feature}, .what = what, .site = stage.SiteOf(site), .only_if = only_if});
  };
  add(stage.Mode(spv::ExecutionMode::MaximallyReconvergesKHR), Feature::shaderMaximalReconvergence,
      Extension::KHR_shader_maximal_reconvergence, "the MaximallyReconvergesKHR execution mode");
  add(stage.DeclarationOf(Capability::ShaderInvocationReorderEXT),
      Feature::rayTracingInvocationReorder, Extension::EXT_ray_tracing_invocation_reorder,
      "reordering invocations");
  add(stage.DeclarationOf(Capability::ShaderInvocationReorderNV),
      Feature::rayTracingInvocationReorderNV, Extension::NV_ray_tracing_invocation_reorder,
      "reordering invocations");
  Instruction terminate;
  stage.ForEach({Op::OpTerminateInvocation}, [&](Instruction it) { terminate = it; });
  for (const vk::Condition source :
       {vk::Condition::Api(3), vk::Condition(Extension::KHR_shader_terminate_invocation)})
    add(terminate, Feature::shaderTerminateInvocation, source, "OpTerminateInvocation");
}

void Advise(Site site, Feature feature, std::string what, DeviceNeeds& needs,
            std::optional<vk::Condition> only_if = {}) {
  needs.features.push_back({.any_of = {feature},
                            .what = std::move(what),
                            .site = site,
                            .only_if = only_if,
                            .advisory = true});
}

// Vulkan, "Dual-Source Blending".
void AddSecondSource(const Stage& stage, DeviceNeeds& needs) {
  const Decorations& decorations = stage.module.decorations();
  if (decorations.All(spv::Decoration::Index).empty()) return;
  Instruction second;
  Amount attachments;
  for (const InterfaceItem& it : InterfaceOf(stage, spv::StorageClass::Output)) {
    attachments = Max(attachments, it.location_end);
    if (decorations.Find(it.variable.result_id(), spv::Decoration::Index) > 0U)
      second = it.variable;
  }
  if (!second) return;
  Advise(stage.SiteOf(second), Feature::dualSrcBlend, "blending with a second colour output",
         needs);
  AddLimit(needs, {.limit = vk::Property::maxFragmentDualSrcAttachments,
                   .amount = attachments,
                   .unit = "output locations with dual-source blending",
                   .vuid = "VUID-vkCmdDraw-maxFragmentDualSrcAttachments-09239",
                   .site = stage.SiteOf(second),
                   .advisory = true});
}

std::optional<Feature> MultiviewFeatureOf(const Stage& stage) {
  if (stage.Is({Model::Geometry})) return Feature::multiviewGeometryShader;
  if (stage.Is({Model::MeshEXT})) return Feature::multiviewMeshShader;
  if (stage.Is({Model::TessellationControl, Model::TessellationEvaluation}))
    return Feature::multiviewTessellationShader;
  return std::nullopt;
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  AddMandatory(stage, needs);
  if (stage.Is({Model::Fragment})) AddSecondSource(stage, needs);
  if (const Instruction rate = FirstAccessToOutput(stage, spv::BuiltIn::PrimitiveShadingRateKHR)) {
    Advise(stage.SiteOf(rate), Feature::primitiveFragmentShadingRate,
           "giving effect to a primitive's shading rate", needs,
           Extension::KHR_fragment_shading_rate);
  }
  const std::optional<Feature> multiview = MultiviewFeatureOf(stage);
  const Instruction view =
      multiview ? DeclarationOf(stage, spv::BuiltIn::ViewIndex) : Instruction();
  if (multiview && view)
    Advise(stage.SiteOf(view), *multiview, "drawing several views with this stage", needs,
           Feature::multiview);
}

}  // namespace

const DevicePass device_passes::kWorkingFeatures = {Run};

}  // namespace spvfit
