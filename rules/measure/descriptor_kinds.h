// Which kinds of descriptor may share a binding, and which limits each kind counts against.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "analyzer/query/descriptors.h"
#include "rules/needs/device_needs.h"

namespace spvfit {

// A set of DescriptorKinds.
using DescriptorKinds = uint32_t;

template <typename... Kind>
constexpr DescriptorKinds KindsOf(Kind... kinds) {
  return ((1U << static_cast<uint32_t>(kinds)) | ...);
}

// Vulkan, "Shader Resource Limits".
inline constexpr DescriptorKinds kSampledImages =
    KindsOf(DescriptorKind::kSampledImage, DescriptorKind::kCombinedImageSampler,
            DescriptorKind::kUniformTexelBuffer);
inline constexpr DescriptorKinds kStorageImages =
    KindsOf(DescriptorKind::kStorageImage, DescriptorKind::kStorageTexelBuffer);
inline constexpr DescriptorKinds kFragmentOutputs =
    kStorageImages | KindsOf(DescriptorKind::kStorageBuffer);
inline constexpr DescriptorKinds kResources =
    kSampledImages | kFragmentOutputs |
    KindsOf(DescriptorKind::kUniformBuffer, DescriptorKind::kInputAttachment);

// The one kind of descriptor that serves as each of `kinds`; empty if there is none.
std::optional<DescriptorKinds> KindThatServes(DescriptorKinds kinds);
// Whether every device with mutable descriptors allows these kinds in one.
bool AreAlwaysMutable(DescriptorKinds kinds);
// Such as "a uniform buffer and a storage image".
std::string DescribeKinds(DescriptorKinds kinds);

// Kinds that count against one limit on a stage.
struct DescriptorCategory {
  DescriptorKinds kinds;
  vk::Property limit;
  std::string_view unit;
  std::string_view vuid;
  // Of the limit on a whole layout.
  std::string_view total_vuid;
  // The feature that allows a larger limit for update-after-bind sets, and that limit.
  std::optional<std::pair<vk::Feature, vk::Property>> after_bind;

  // Needs for no amount yet: of one stage, and of a whole layout.
  LimitNeed StageNeed() const;
  LimitNeed TotalNeed() const;
};

std::span<const DescriptorCategory> DescriptorCategories();

Relief AfterBind(vk::Feature feature, vk::Property limit);

// A need of a whole layout for acceleration structures, as VK_NV_ray_tracing limits it.
LimitNeed ForRayTracingNV(LimitNeed total);

}  // namespace spvfit
