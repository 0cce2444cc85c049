// The size of a ray's hit attributes.

#include <algorithm>

#include "rules/measure/measure.h"

namespace spvfit {
namespace {

// Vulkan, VkRayTracingPipelineInterfaceCreateInfoKHR: attributes have scalar alignment.
struct ScalarLayout {
  Amount size;
  uint64_t alignment = 1;
};

ScalarLayout LayoutOf(const Stage& stage, Instruction type, const TypeTable<ScalarLayout>& table) {
  if (IsArray(type)) {
    const ScalarLayout element = table[type.arg(0)];
    const Amount length = Amount::Count(stage.constants.Value(type.arg(1)));
    return {(length.Minus(1) * element.size.RoundedUpTo(element.alignment)) + element.size,
            element.alignment};
  }
  if (!type.is(Op::OpTypeStruct))
    return {stage.layouts[type].packed, stage.layouts[ScalarOf(stage.module, type)].alignment};
  ScalarLayout layout;
  for (const Id member : type.args()) {
    const ScalarLayout part = table[member];
    layout = {layout.size.RoundedUpTo(part.alignment) + part.size,
              std::max(layout.alignment, part.alignment)};
  }
  return layout;
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  std::optional<TypeTable<ScalarLayout>> layouts;
  for (const Instruction variable : stage.variables()) {
    const spv::StorageClass storage = VariableClass(variable);
    if (storage != spv::StorageClass::HitAttributeKHR &&
        storage != spv::StorageClass::HitObjectAttributeEXT)
      continue;
    if (!layouts) {
      layouts.emplace(stage.module, [&](Instruction type, const TypeTable<ScalarLayout>& table) {
        return LayoutOf(stage, type, table);
      });
    }
    const Instruction type = DataTypeOf(stage.module, variable);
    AddLimit(
        needs,
        {.limit = vk::Property::maxRayHitAttributeSize,
         .amount = (*layouts)[type].size,
         .unit = "bytes of hit attributes",
         .vuid =
             "VUID-VkRayTracingPipelineInterfaceCreateInfoKHR-maxPipelineRayHitAttributeSize-03605",
         .site = stage.SiteOf(variable),
         .inputs = {type.result_id()}});
  }
}

}  // namespace

const DevicePass device_passes::kHitAttributes = {.run = Run, .measures = true};

}  // namespace spvfit
