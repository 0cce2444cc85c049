// Bindings that a stage uses as types which no one descriptor supports (Vulkan, "DescriptorSet and
// Binding Assignment").

#include <algorithm>
#include <array>
#include <bit>

#include "rules/measure/measure.h"
#include "rules/measure/resources.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using enum DescriptorKind;

// A combined image sampler also serves as either of its halves.
constexpr DescriptorKinds kCombined = KindsOf(kSampler, kSampledImage, kCombinedImageSampler);
// Vulkan, the feature mutableDescriptorType.
constexpr DescriptorKinds kAlwaysMutable =
    KindsOf(kSampledImage, kStorageImage, kUniformTexelBuffer, kStorageTexelBuffer, kUniformBuffer,
            kStorageBuffer);

constexpr auto kNames = std::to_array<std::pair<DescriptorKind, std::string_view>>({
    {kSampler, "a sampler"},
    {kSampledImage, "a sampled image"},
    {kCombinedImageSampler, "a combined image sampler"},
    {kStorageImage, "a storage image"},
    {kUniformTexelBuffer, "a uniform texel buffer"},
    {kStorageTexelBuffer, "a storage texel buffer"},
    {kUniformBuffer, "a uniform buffer"},
    {kStorageBuffer, "a storage buffer"},
    {kInputAttachment, "an input attachment"},
    {kAccelerationStructure, "an acceleration structure"},
    {kTensor, "a tensor"},
});

void AddBinding(const Stage& stage, std::span<const BoundVariable> variables, DeviceNeeds& needs) {
  DescriptorKinds kinds = 0;
  for (const BoundVariable& it : variables) kinds |= it.kind == kNone ? 0 : KindsOf(it.kind);
  if (std::has_single_bit(kinds) || (kinds & ~kCombined) == 0) return;
  std::vector<std::string_view> uses;
  for (const auto& [kind, name] : kNames) {
    if ((kinds & KindsOf(kind)) != 0) uses.push_back(name);
  }
  const BoundVariable& last = variables.back();
  needs.joint.push_back({SharedBindingNeed{last.set, last.binding, Listed(uses, "and"),
                                           (kinds & ~kAlwaysMutable) == 0},
                         PipelineVuid(stage, "layout-07990"), last.term.variable});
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
