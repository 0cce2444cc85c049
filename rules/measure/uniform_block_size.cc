// Uniform blocks that are larger than a descriptor may be. A shader may declare more than is bound
// if it never reads the rest, so this is only a warning.

#include <algorithm>

#include "analyzer/query/descriptors.h"
#include "profiles/vulkan/required_limits.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

void Run(const Stage& stage, DeviceNeeds& needs) {
  // The first row is Vulkan 1.0's, which every device reaches.
  static const int64_t kAlwaysAvailable =
      std::ranges::find(vk::RequiredLimits(), vk::Property::maxUniformBufferRange,
                        &vk::RequiredLimit::property)
          ->minimum.value_or(0);
  for (const Instruction variable : stage.variables()) {
    if (DescriptorKindOf(stage.module, variable) != DescriptorKind::kUniformBuffer) continue;
    const Instruction block = WithoutArrays(stage.module, DataTypeOf(stage.module, variable));
    const Amount size = stage.layouts[block].decorated;
    if (size.value() <= kAlwaysAvailable) continue;
    AddLimit(needs, {.limit = vk::Property::maxUniformBufferRange,
                     .amount = size,
                     .unit = "bytes in one uniform block",
                     .vuid = "VUID-VkWriteDescriptorSet-descriptorType-00332",
                     .site = variable,
                     .advisory = true,
                     .inputs = {block.result_id()}});
  }
}

}  // namespace

const DevicePass device_passes::kUniformBlockSize = {.run = Run, .measures = true};

}  // namespace spvfit
