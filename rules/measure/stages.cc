// Optional stages, and the built-ins that only some devices allow in a stage.

#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using enum vk::Feature;

void AddStage(const Stage& stage, DeviceNeeds& needs) {
  const Instruction site = stage.entry_point.instruction;
  if (stage.Is({Model::Geometry})) {
    needs.Require({geometryShader}, "a geometry shader",
                  "VUID-VkPipelineShaderStageCreateInfo-stage-00704", stage.SiteOf(site));
  } else if (stage.Is({Model::TessellationControl, Model::TessellationEvaluation})) {
    needs.Require({tessellationShader}, "a tessellation shader",
                  "VUID-VkPipelineShaderStageCreateInfo-stage-00705", stage.SiteOf(site));
  } else if (stage.Is({Model::MeshEXT, Model::MeshNV})) {
    needs.Require({stage.Is({Model::MeshNV}) ? meshShaderNV : meshShader}, "a mesh shader",
                  "VUID-VkPipelineShaderStageCreateInfo-stage-02091", stage.SiteOf(site));
  } else if (stage.Is({Model::TaskEXT, Model::TaskNV})) {
    needs.Require({stage.Is({Model::TaskNV}) ? taskShaderNV : taskShader}, "a task shader",
                  "VUID-VkPipelineShaderStageCreateInfo-stage-02092", stage.SiteOf(site));
  }
}

// The rules name only the features, but the extensions that preceded them still allow the same.
// Mesh shaders have these outputs from their own extensions.
void AddLayerAndViewport(const Stage& stage, DeviceNeeds& needs) {
  if (!stage.Is({Model::Vertex, Model::TessellationEvaluation})) return;
  constexpr vk::Extension kExt = vk::Extension::EXT_shader_viewport_index_layer;
  constexpr vk::Extension kNv = vk::Extension::NV_viewport_array2;
  for (const Decorations::Entry& entry : stage.module.decorations().All(spv::Decoration::BuiltIn)) {
    const auto add = [&](vk::Feature feature, std::string_view what, std::string_view vuid) {
      if (!stage.Reaches(entry.instruction)) return;
      // Each way has its own capability, which the other does not enable.
      if (stage.analysis.declared.enabled.contains(Capability::ShaderViewportIndexLayerEXT)) {
        needs.Require({kExt, kNv}, what, vuid, stage.SiteOf(entry.instruction));
      } else {
        needs.Require({feature}, what, vuid, stage.SiteOf(entry.instruction));
      }
    };
    const auto built_in = static_cast<spv::BuiltIn>(entry.value);
    if (built_in == spv::BuiltIn::Layer) {
      add(shaderOutputLayer, "Layer in a vertex or tessellation shader", "VUID-Layer-Layer-04273");
    } else if (built_in == spv::BuiltIn::ViewportIndex) {
      add(shaderOutputViewportIndex, "ViewportIndex in a vertex or tessellation shader",
          "VUID-ViewportIndex-ViewportIndex-04405");
    }
  }
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  AddStage(stage, needs);
  AddLayerAndViewport(stage, needs);
}

}  // namespace

const DevicePass device_passes::kStages = {Run};

}  // namespace spvfit
