// Descriptor sets, and the descriptors that a stage uses. The rules bind the pipeline layout, which
// holds at least these; an unsized array holds at least one.

#include <algorithm>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "analyzer/query/pointers.h"
#include "profiles/vulkan/required_limits.h"
#include "rules/measure/measure.h"
#include "rules/measure/resources.h"
#include "rules/measure/stage_interface.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using enum DescriptorKind;
using enum vk::Property;
using vk::Feature;

using Kinds = DescriptorKinds;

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
  // Of the limit on a whole layout.
  std::string_view total_vuid;
  // The feature that allows a larger limit for update-after-bind sets, and that limit.
  std::optional<std::pair<Feature, vk::Property>> after_bind;
};

constexpr auto kCategories = std::to_array<Category>({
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

// Variables that share a binding share its descriptors, so the longest counts.
LimitNeed Count(std::span<const BoundVariable> descriptors, const Category& category) {
  LimitNeed need{.limit = category.limit,
                 .unit = std::string(category.unit),
                 .vuid = std::string(category.vuid)};
  if (const auto& larger = category.after_bind)
    need.relief = AfterBind(larger->first, larger->second);
  const BoundVariable* previous = nullptr;
  for (const BoundVariable& it : descriptors) {
    if ((KindsOf(it.kind) & category.kinds) == 0) continue;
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

std::string ResourcesVuid(const Stage& stage) {
  if (TracesRays(stage)) return PipelineVuid(stage, "layout-03428");
  return PipelineVuid(stage, stage.Is({Model::GLCompute}) ? "layout-01687" : "layout-01688");
}

// The layout as a whole holds at least one stage's descriptors.
LimitNeed TotalFor(LimitNeed need, const Category& category) {
  need.prior = {category.limit, need.amount, need.relief};
  need.limit = vk::TotalOf(category.limit).value();
  need.vuid = category.total_vuid;
  if (need.relief) need.relief->limit = vk::TotalOf(need.relief->limit).value();
  return need;
}

// Vulkan, "Fragment Input Attachment Interface": the limit on their number bounds the indices too.
void AddAttachmentIndices(const Stage& stage, const LimitNeed& count, DeviceNeeds& needs) {
  for (const Instruction variable : stage.Variables(spv::StorageClass::UniformConstant)) {
    const auto index = stage.module.decorations().Find(variable.result_id(),
                                                       spv::Decoration::InputAttachmentIndex);
    if (!index) continue;
    const Instruction type = DataTypeOf(stage.module, variable);
    const Amount end = stage.layouts[type].elements + *index;
    if (end.value() <= count.amount.value()) continue;
    AddLimit(needs, {.limit = maxPerStageDescriptorInputAttachments,
                     .amount = end,
                     .unit = "input attachment indices",
                     .site = stage.SiteOf(variable),
                     .arithmetic = absl::StrCat("the highest index is ", end.Minus(1).value()),
                     .inputs = {type.result_id()},
                     .prior = PriorLimit{maxPerStageDescriptorInputAttachments, count.amount}});
  }
}

// What follows from a count, which only Vulkan targets judge.
void AddConsequences(const Stage& stage, const LimitNeed& count, const Category& category,
                     DeviceNeeds& needs) {
  AddLimit(needs, TotalFor(count, category));
  if (category.kinds == KindsOf(kInputAttachment)) AddAttachmentIndices(stage, count, needs);
  if (category.kinds == KindsOf(kAccelerationStructure) &&
      stage.DeclarationOf(Capability::RayTracingNV)) {
    LimitNeed need = TotalFor(count, category);
    need.limit = maxDescriptorSetAccelerationStructuresNV;
    need.vuid = "VUID-VkPipelineLayoutCreateInfo-descriptorType-02381";
    need.relief.reset();
    AddLimit(needs, std::move(need));
  }
}

// Those that the stage may write. A write that cannot be traced to its variable may be to any.
std::vector<BoundVariable> Written(const Stage& stage, std::vector<BoundVariable> variables) {
  const Module& module = stage.module;
  std::erase_if(variables, [&](const BoundVariable& it) {
    return (KindsOf(it.kind) & kFragmentOutputs) == 0 ||
           IsReadOnly(module, module.At(it.term.variable));
  });
  if (variables.empty()) return variables;
  std::set<Site> targets;
  for (const Instruction write : FindResourceWrites(stage)) {
    if (StorageClassOf(module.TypeOf(write.arg(0))) == spv::StorageClass::PhysicalStorageBuffer)
      continue;
    Instruction root = module.Def(write.arg(0));
    while (const Instruction source = DescriptorSourceOf(module, root)) root = source;
    if (!IsVariable(root)) return variables;
    targets.insert(module.SiteOf(root));
  }
  std::erase_if(variables,
                [&](const BoundVariable& it) { return !targets.contains(it.term.variable); });
  return variables;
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
  const std::vector<BoundVariable> descriptors = FindBoundVariables(stage);
  const Term attachments = CountColourAttachments(stage);
  if (stage.Is({Model::Fragment})) {
    constexpr Category kOutputs = {kFragmentOutputs, maxFragmentCombinedOutputResources,
                                   "storage buffers, storage images and colour attachments",
                                   "VUID-RuntimeSpirv-Location-06428"};
    AddLimit(needs, WithAttachments(Count(Written(stage, descriptors), kOutputs), attachments));
  }
  if (UsesDescriptorHeap(stage)) return;
  if (!descriptors.empty()) {
    const BoundVariable& last = descriptors.back();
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
    if (need.amount == Amount()) continue;
    AddLimit(needs, need);
    if (!stage.options.only_limits) AddConsequences(stage, need, category, needs);
  }
  AddLimit(needs, WithAttachments(std::move(resources), attachments));
}

}  // namespace

const DevicePass device_passes::kDescriptorCounts = {.run = Run, .measures = true};

}  // namespace spvfit
