// Bindings that a stage uses as types which no one descriptor supports (Vulkan, "DescriptorSet and
// Binding Assignment").

#include <algorithm>

#include "rules/measure/descriptor_kinds.h"
#include "rules/measure/measure.h"
#include "rules/measure/resources.h"

namespace spvfit {
namespace {

using enum DescriptorKind;

void AddBinding(const Stage& stage, std::span<const BoundVariable> variables, DeviceNeeds& needs) {
  DescriptorKinds kinds = 0;
  for (const BoundVariable& it : variables) kinds |= it.kind == kNone ? 0 : KindsOf(it.kind);
  if (KindThatServes(kinds)) return;
  const BoundVariable& last = variables.back();
  needs.joint.push_back(
      {SharedBindingNeed{last.set, last.binding, DescribeKinds(kinds), AreAlwaysMutable(kinds)},
       PipelineVuid(stage.model(), "layout-07990"), last.term.variable});
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  // A heap's mappings go by type as well as by binding.
  if (UsesDescriptorHeap(stage)) return;
  const std::vector<BoundVariable> bound = FindBoundVariables(stage);
  for (auto first = bound.begin(); first != bound.end();) {
    const auto end = std::find_if(first, bound.end(), [&](const BoundVariable& it) {
      return it.set != first->set || it.binding != first->binding;
    });
    AddBinding(stage, {first, end}, needs);
    first = end;
  }
}

}  // namespace

const DevicePass device_passes::kSharedBindings = {Run};

}  // namespace spvfit
