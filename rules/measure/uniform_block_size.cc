// Uniform blocks that are larger than a descriptor may be. A shader may declare more than is bound
// if it never reads the rest, so this is only a warning.

#include "analyzer/query/descriptors.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

void Run(const Stage& stage, DeviceNeeds& needs) {
  static const int64_t kAlwaysAvailable = LeastOfAnyDevice(vk::Property::maxUniformBufferRange);
  // An access past the range is an error with the same cause.
  std::optional<PriorLimit> access;
  for (const LimitNeed& it : needs.limits) {
    if (it.limit == decltype(it.limit)(vk::Property::maxUniformBufferRange))
      access = {vk::Property::maxUniformBufferRange, it.amount};
  }
  for (const Instruction variable : stage.variables()) {
    if (DescriptorKindOf(stage.module, variable) != DescriptorKind::kUniformBuffer) continue;
    const Instruction block = WithoutArrays(stage.module, DataTypeOf(stage.module, variable));
    const Amount size = stage.layouts[block].decorated;
    if (size.value() <= kAlwaysAvailable) continue;
    AddLimit(needs, {.limit = vk::Property::maxUniformBufferRange,
                     .amount = size,
                     .unit = "bytes in one uniform block",
                     .vuid = "VUID-VkWriteDescriptorSet-descriptorType-00332",
                     .site = stage.SiteOf(variable),
                     .advisory = true,
                     .inputs = {block.result_id()},
                     .prior = access});
  }
}

}  // namespace

const DevicePass device_passes::kUniformBlockSize = {.run = Run, .measures = true};

}  // namespace spvfit
