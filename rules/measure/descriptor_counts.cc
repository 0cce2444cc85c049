// Descriptor sets, and the descriptors that a stage uses. The rules bind the pipeline layout, which
// holds at least these; an unsized array holds at least one.

#include <algorithm>
#include <tuple>
#include <utility>

#include "absl/strings/str_cat.h"
#include "analyzer/query/descriptors.h"
#include "rules/measure/measure.h"
#include "rules/measure/stage_interface.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using enum DescriptorKind;
using enum vk::Property;
using vk::Feature;

// A set of DescriptorKinds.
using Kinds = uint32_t;

template <typename... Kind>
constexpr Kinds KindsOf(Kind... kinds) {
  return ((1U << static_cast<uint32_t>(kinds)) | ...);
}

constexpr Kinds kSampledImages = KindsOf(kSampledImage, kCombinedImageSampler, kUniformTexelBuffer);
constexpr Kinds kStorageImages = KindsOf(kStorageImage, kStorageTexelBuffer);
constexpr Kinds kFragmentOutputs = kStorageImages | KindsOf(kStorageBuffer);
constexpr Kinds kResources =
    kSampledImages | kFragmentOutputs | KindsOf(kUniformBuffer, kInputAttachment);

Relief AfterBind(Feature feature, vk::Property limit) {
  return {feature, limit,
          "create the set layouts with VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT"};
}

struct Category {
  Kinds kinds;
  vk::Property limit;
  std::string_view unit;
  std::string_view vuid;
  // The feature that allows a larger limit for update-after-bind sets, and that limit.
  std::optional<std::pair<Feature, vk::Property>> after_bind;
};

constexpr auto kCategories = std::to_array<Category>({
    {KindsOf(kSampler, kCombinedImageSampler), maxPerStageDescriptorSamplers, "samplers",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03016",
     std::pair(Feature::descriptorBindingSampledImageUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindSamplers)},
    {KindsOf(kUniformBuffer), maxPerStageDescriptorUniformBuffers, "uniform buffers",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03017",
     std::pair(Feature::descriptorBindingUniformBufferUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindUniformBuffers)},
    {KindsOf(kStorageBuffer), maxPerStageDescriptorStorageBuffers, "storage buffers",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03018",
     std::pair(Feature::descriptorBindingStorageBufferUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindStorageBuffers)},
    {kSampledImages, maxPerStageDescriptorSampledImages, "sampled images",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-06939",
     std::pair(Feature::descriptorBindingSampledImageUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindSampledImages)},
    {kStorageImages, maxPerStageDescriptorStorageImages, "storage images",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03020",
     std::pair(Feature::descriptorBindingStorageImageUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindStorageImages)},
    {KindsOf(kInputAttachment), maxPerStageDescriptorInputAttachments, "input attachments",
     "VUID-VkPipelineLayoutCreateInfo-descriptorType-03021"},
    {KindsOf(kAccelerationStructure), maxPerStageDescriptorAccelerationStructures,
     "acceleration structures", "VUID-VkPipelineLayoutCreateInfo-descriptorType-03571",
     std::pair(Feature::descriptorBindingAccelerationStructureUpdateAfterBind,
               maxPerStageDescriptorUpdateAfterBindAccelerationStructures)},
});

struct Descriptor {
  uint32_t set;
  uint32_t binding;
  Kinds kind;
  Term term;
};

// By set and binding.
std::vector<Descriptor> FindDescriptors(const Stage& stage) {
  const Decorations& decorations = stage.module.decorations();
  std::vector<Descriptor> descriptors;
  for (const Instruction variable : stage.variables()) {
    const auto binding = decorations.Find(variable.result_id(), spv::Decoration::Binding);
    if (!binding) continue;
    descriptors.push_back(
        {decorations.Find(variable.result_id(), spv::Decoration::DescriptorSet).value_or(0),
         *binding,
         KindsOf(DescriptorKindOf(stage.module, variable)),
         {stage.SiteOf(variable), stage.layouts[DataTypeOf(stage.module, variable)].elements}});
  }
  std::ranges::sort(descriptors, {}, [](const Descriptor& it) {
    return std::tuple(it.set, it.binding, it.term.variable);
  });
  return descriptors;
}

// Variables that share a binding share its descriptors, so the longest counts.
LimitNeed Count(std::span<const Descriptor> descriptors, const Category& category) {
  LimitNeed need{.limit = category.limit,
                 .unit = std::string(category.unit),
                 .vuid = std::string(category.vuid)};
  if (const auto& larger = category.after_bind)
    need.relief = AfterBind(larger->first, larger->second);
  const Descriptor* previous = nullptr;
  for (const Descriptor& it : descriptors) {
    if ((it.kind & category.kinds) == 0) continue;
    if (previous == nullptr || previous->set != it.set || previous->binding != it.binding) {
      need.terms.push_back(it.term);
    } else {
      Term& shared = need.terms.back();
      shared = {LargestOf({{shared, it.term}}), Max(shared.amount, it.term.amount)};
    }
    previous = &it;
  }
  need.amount = SumOf(need.terms);
  need.site = LargestOf(need.terms);
  return need;
}

std::string_view ResourcesVuid(const Stage& stage) {
  if (stage.Is({Model::GLCompute})) return "VUID-VkComputePipelineCreateInfo-layout-01687";
  return stage.Is({Model::RayGenerationKHR, Model::IntersectionKHR, Model::AnyHitKHR,
                   Model::ClosestHitKHR, Model::MissKHR, Model::CallableKHR})
             ? "VUID-VkRayTracingPipelineCreateInfoKHR-layout-03428"
             : "VUID-VkGraphicsPipelineCreateInfo-layout-01688";
}

// The colour attachments that a fragment stage writes; none for any other stage.
Term CountColourAttachments(const Stage& stage) {
  if (!stage.Is({Model::Fragment})) return {};
  const std::vector<InterfaceItem> outputs = InterfaceOf(stage, spv::StorageClass::Output);
  if (outputs.empty()) return {};
  const auto last = std::ranges::max_element(
      outputs, {}, [](const InterfaceItem& it) { return it.location_end.value(); });
  return {stage.SiteOf(last->variable), CountLocations(outputs, InterfaceItem::kPerVertex)};
}

LimitNeed WithAttachments(LimitNeed need, const Term& attachments) {
  if (attachments.amount == Amount()) return need;
  need.amount += attachments.amount;
  need.arithmetic = absl::StrCat("colour attachments: ", attachments.amount.value());
  if (!need.site) need.site = attachments.variable;
  return need;
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (stage.Is({Model::Kernel})) return;
  const std::vector<Descriptor> descriptors = FindDescriptors(stage);
  const Term attachments = CountColourAttachments(stage);
  if (stage.Is({Model::Fragment})) {
    constexpr Category kOutputs = {kFragmentOutputs, maxFragmentCombinedOutputResources,
                                   "storage buffers, storage images and colour attachments",
                                   "VUID-RuntimeSpirv-Location-06428"};
    AddLimit(needs, WithAttachments(Count(descriptors, kOutputs), attachments));
  }
  if (UsesDescriptorHeap(stage)) return;
  if (!descriptors.empty()) {
    const Descriptor& last = descriptors.back();
    AddLimit(needs, {.limit = maxBoundDescriptorSets,
                     .amount = Amount(last.set) + 1,
                     .unit = "descriptor sets",
                     .vuid = "VUID-VkPipelineLayoutCreateInfo-setLayoutCount-00286",
                     .site = last.term.variable,
                     .arithmetic = absl::StrCat("the highest set is ", last.set)});
  }

  LimitNeed resources =
      Count(descriptors, {kResources, maxPerStageResources, "resources", ResourcesVuid(stage)});
  int64_t most = 0;
  for (const Category& category : kCategories) {
    LimitNeed need = Count(descriptors, category);
    // The most numerous kind is the one to move to update-after-bind sets.
    if (category.after_bind && (category.kinds & ~kResources) == 0 && need.amount.value() > most) {
      most = need.amount.value();
      resources.relief = AfterBind(category.after_bind->first, maxPerStageUpdateAfterBindResources);
    }
    AddLimit(needs, std::move(need));
  }
  AddLimit(needs, WithAttachments(std::move(resources), attachments));
}

}  // namespace

const DevicePass device_passes::kDescriptorCounts = {.run = Run, .measures = true};

}  // namespace spvfit
