#include "rules/measure/descriptor_kinds.h"

#include <array>
#include <bit>
#include <vector>

#include "profiles/vulkan/required_limits.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using enum DescriptorKind;
using enum vk::Property;
using vk::Feature;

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

constexpr auto kCategories = std::to_array<DescriptorCategory>({
    {KindsOf(kSampler, kCombinedImageSampler), maxPerStageDescriptorSamplers, "samplers",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03016",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03028",
     std::pair(Feature::descriptorBindingSampledImageUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindSamplers)},
    {KindsOf(kUniformBuffer), maxPerStageDescriptorUniformBuffers, "uniform buffers",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03017",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03029",
     std::pair(Feature::descriptorBindingUniformBufferUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindUniformBuffers)},
    {KindsOf(kStorageBuffer), maxPerStageDescriptorStorageBuffers, "storage buffers",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03018",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03031",
     std::pair(Feature::descriptorBindingStorageBufferUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindStorageBuffers)},
    {kSampledImages, maxPerStageDescriptorSampledImages, "sampled images",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-06939",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03033",
     std::pair(Feature::descriptorBindingSampledImageUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindSampledImages)},
    {kStorageImages, maxPerStageDescriptorStorageImages, "storage images",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03020",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03034",
     std::pair(Feature::descriptorBindingStorageImageUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindStorageImages)},
    {KindsOf(kInputAttachment), maxPerStageDescriptorInputAttachments, "input attachments",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03021",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03035"},
    {KindsOf(kAccelerationStructure), maxPerStageDescriptorAccelerationStructures,
     "acceleration structures", "VUID-VkPipelineLayoutCreateInfo-descriptorType-03571",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03573",
     std::pair(Feature::descriptorBindingAccelerationStructureUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindAccelerationStructures)},
    {KindsOf(kTensor), maxPerStageDescriptorSetStorageTensors, "tensors",
     "VUID-VkPipelineLayoutCreateInfo-pSetLayouts-09698",
     "VUID-VkPipelineLayoutCreateInfo-pSetLayouts-09699",
     std::pair(Feature::descriptorBindingStorageTensorUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindStorageTensors)},
});

}  // namespace

std::optional<DescriptorKinds> KindThatServes(DescriptorKinds kinds) {
  if (std::popcount(kinds) <= 1) return kinds;
  if ((kinds & ~kCombined) == 0) return KindsOf(kCombinedImageSampler);
  return std::nullopt;
}

bool AreAlwaysMutable(DescriptorKinds kinds) { return (kinds & ~kAlwaysMutable) == 0; }

std::string DescribeKinds(DescriptorKinds kinds) {
  std::vector<std::string_view> names;
  for (const auto& [kind, name] : kNames) {
    if ((kinds & KindsOf(kind)) != 0) names.push_back(name);
  }
  return Listed(names, "and");
}

LimitNeed DescriptorCategory::StageNeed() const {
  LimitNeed need{.limit = limit, .unit = std::string(unit), .vuid = std::string(vuid)};
  if (after_bind) need.relief = AfterBind(after_bind->first, after_bind->second);
  return need;
}

LimitNeed DescriptorCategory::TotalNeed() const {
  LimitNeed need{.limit = vk::TotalOf(limit).value(),
                 .unit = std::string(unit),
                 .vuid = std::string(total_vuid)};
  if (after_bind)
    need.relief = AfterBind(after_bind->first, vk::TotalOf(after_bind->second).value());
  return need;
}

std::span<const DescriptorCategory> DescriptorCategories() { return kCategories; }

Relief AfterBind(Feature feature, vk::Property limit) {
  return {feature, limit,
          "create the set layouts with VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT"};
}

LimitNeed ForRayTracingNV(LimitNeed total) {
  total.limit = maxDescriptorSetAccelerationStructuresNV;
  total.vuid = "VUID-VkPipelineLayoutCreateInfo-descriptorType-02381";
  total.relief.reset();
  return total;
}

}  // namespace spvfit
