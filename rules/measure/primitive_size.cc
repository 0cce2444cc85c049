// The vertices of a tessellation patch, and the vertices and invocations of a geometry shader.

#include "absl/strings/str_cat.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using Mode = spv::ExecutionMode;
using enum vk::Property;

// Each of these rules also wants the count above zero.
void AddCount(const Stage& stage, Instruction mode, LimitNeed need, DeviceNeeds& needs) {
  need.amount = LiteralOf(mode);
  need.site = stage.SiteOf(mode ? mode : stage.entry_point.instruction);
  if (need.amount == Amount()) {
    needs.faults.push_back({absl::StrCat(stage.entry_point.name, " must state a number of ",
                                         need.unit, " that is above zero"),
                            need.vuid, need.site});
  }
  AddLimit(needs, std::move(need));
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (stage.Is({Model::Geometry})) {
    AddCount(stage, stage.Mode(Mode::OutputVertices),
             {maxGeometryOutputVertices,
              {},
              "output vertices",
              "VUID-VkPipelineShaderStageCreateInfo-stage-00714"},
             needs);
    AddCount(stage, stage.Mode(Mode::Invocations),
             {maxGeometryShaderInvocations,
              {},
              "geometry invocations",
              "VUID-VkPipelineShaderStageCreateInfo-stage-00715"},
             needs);
  } else if (stage.Is({Model::TessellationControl, Model::TessellationEvaluation})) {
    // Either stage may leave it to the other.
    if (const Instruction mode = stage.Mode(Mode::OutputVertices)) {
      AddCount(stage, mode,
               {maxTessellationPatchSize,
                {},
                "vertices in a patch",
                "VUID-VkPipelineShaderStageCreateInfo-stage-00713"},
               needs);
    }
  }
}

}  // namespace

const DevicePass device_passes::kPrimitiveSize = {.run = Run, .measures = true};

}  // namespace spvfit
