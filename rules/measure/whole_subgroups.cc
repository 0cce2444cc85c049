// A workgroup must be whole subgroups along x if it uses cooperative matrices, or if the
// application requires full subgroups.

#include "rules/measure/measure.h"
#include "rules/measure/workgroup_size.h"

namespace spvfit {
namespace {

using vk::Feature;

constexpr std::string_view kFullSubgroupsVuid =
    "VUID-RuntimeSpirv-OpTypeCooperativeMatrixKHR-10770";

// From SPIR-V 1.6, subgroups are full without being asked.
void AddFlagForMatrix(const Stage& stage, Instruction matrix, DeviceNeeds& needs) {
  if (stage.module.version() >= Version{6}) return;
  if (!HasWorkgroups(stage)) {
    needs.faults.push_back(
        {"before SPIR-V 1.6 a cooperative matrix needs full subgroups, which only "
         "compute, task and mesh shaders can require",
         std::string(kFullSubgroupsVuid), stage.SiteOf(matrix)});
    return;
  }
  needs.features.push_back({.any_of = {Feature::computeFullSubgroups},
                            .what = "a cooperative matrix before SPIR-V 1.6",
                            .vuid = std::string(kFullSubgroupsVuid),
                            .site = stage.SiteOf(matrix),
                            .only_if = Feature::cooperativeMatrix,
                            .help = "compile for SPIR-V 1.6"});
}

std::string_view VuidOf(const WholeSubgroupsNeed& need) {
  if (need.invocations) return "VUID-VkPipelineShaderStageCreateInfo-module-10169";
  if (need.for_matrices) return "VUID-VkPipelineShaderStageCreateInfo-module-08987";
  return need.subgroup_size ? "VUID-VkPipelineShaderStageCreateInfo-pNext-02757"
                            : "VUID-VkPipelineShaderStageCreateInfo-flags-02759";
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  Instruction matrix;
  bool across_workgroup = false;
  stage.ForEach({Op::OpTypeCooperativeMatrixKHR}, [&](Instruction it) {
    if (!matrix) matrix = it;
    across_workgroup |=
        stage.constants.Value(it.arg(1)) == static_cast<uint64_t>(spv::Scope::Workgroup);
  });
  if (matrix) AddFlagForMatrix(stage, matrix, needs);
  const bool asked = stage.options.full_subgroups;
  if (!HasWorkgroups(stage) || (!matrix && !asked)) return;
  if (asked) {
    needs.Require({Feature::computeFullSubgroups}, "requiring full subgroups",
                  "VUID-VkPipelineShaderStageCreateInfo-flags-02785",
                  stage.SiteOf(stage.entry_point.instruction));
  }
  const std::optional<WorkgroupSize> size = FindWorkgroupSize(stage);
  if (!size || !size->axes[0].exact()) return;

  const std::vector<Id> inputs = across_workgroup ? size->inputs : size->InputsOf(0);
  WholeSubgroupsNeed need = {.width = size->axes[0].value(),
                             .subgroup_size = stage.options.subgroup_size,
                             .for_matrices = static_cast<bool>(matrix),
                             .is_default = !asked && !stage.constants.InputsOf(inputs).empty() &&
                                           !stage.constants.AnyInputIsOverridden(inputs)};
  if (across_workgroup && size->invocations().exact()) {
    need.invocations = size->invocations().value();
    AddLimit(needs, {.limit = vk::Property::cooperativeMatrixWorkgroupScopeMaxWorkgroupSize,
                     .amount = size->invocations(),
                     .unit = "invocations with workgroup-scope matrices",
                     .vuid = std::string(VuidOf(need)),
                     .site = size->site,
                     .arithmetic = size->Arithmetic(),
                     .inputs = inputs});
  }
  needs.joint.push_back({need, std::string(VuidOf(need)), size->site, inputs});
}

}  // namespace

const DevicePass device_passes::kWholeSubgroups = {Run};

}  // namespace spvfit
