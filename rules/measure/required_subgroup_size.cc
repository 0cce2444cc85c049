// The subgroup size that the application says it will require.

#include <bit>

#include "absl/strings/str_cat.h"
#include "rules/measure/measure.h"
#include "rules/measure/workgroup_size.h"

namespace spvfit {
namespace {

using enum vk::Property;

void Run(const Stage& stage, DeviceNeeds& needs) {
  const std::optional<uint32_t> size = stage.options.subgroup_size;
  if (!size || !HasWorkgroups(stage)) return;
  if (!std::has_single_bit(*size)) {
    needs.faults.push_back(
        {absl::StrCat("the required subgroup size, ", *size, ", is not a power of two"),
         "VUID-VkPipelineShaderStageRequiredSubgroupSizeCreateInfo-requiredSubgroupSize-02760",
         stage.SiteOf(stage.entry_point.instruction)});
    return;
  }
  const WorkgroupSize workgroup = FindWorkgroupSize(stage).value_or(
      WorkgroupSize{.site = stage.SiteOf(stage.entry_point.instruction)});
  needs.joint.push_back(
      {RequiredSubgroupSizeNeed{*size, stage.SupportedIn(requiredSubgroupSizeStages),
                                workgroup.invocations()},
       "VUID-VkPipelineShaderStageCreateInfo-pNext-02756", workgroup.site, workgroup.inputs});
}

}  // namespace

const DevicePass device_passes::kRequiredSubgroupSize = {.run = Run};

}  // namespace spvfit
