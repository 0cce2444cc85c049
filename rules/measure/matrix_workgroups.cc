// A workgroup that uses cooperative matrices must be whole subgroups along x.

#include "rules/measure/workgroup_size.h"

namespace spvfit {
namespace {

void Run(const Stage& stage, DeviceNeeds& needs) {
  Instruction matrix;
  stage.ForEach({Op::OpTypeCooperativeMatrixKHR}, [&](Instruction it) { matrix = it; });
  const auto size = matrix ? FindWorkgroupSize(stage) : std::nullopt;
  if (!size || !size->axes[0].exact()) return;
  // A default width, usually one, is a placeholder for what the application sets.
  const std::vector<Id> inputs = size->InputsOf(0);
  if (!stage.constants.InputsOf(inputs).empty() && !stage.constants.AnyInputIsOverridden(inputs))
    return;
  const bool wide =
      stage.constants.Value(matrix.arg(1)) == static_cast<uint64_t>(spv::Scope::Workgroup);
  needs.joint.push_back(
      {.what = MatrixWorkgroupNeed{size->axes[0].value(), stage.options.subgroup_size},
       .vuid = wide ? "VUID-VkPipelineShaderStageCreateInfo-module-10169"
                    : "VUID-VkPipelineShaderStageCreateInfo-module-08987",
       .site = size->site,
       .inputs = inputs});
}

}  // namespace

const DevicePass device_passes::kMatrixWorkgroups = {Run};

}  // namespace spvfit
