// Descriptor sets, and the descriptors that a stage uses. The rules bind the pipeline layout, which
// holds at least these; an unsized array holds at least one.

#include <algorithm>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "analyzer/query/pointers.h"
#include "rules/measure/descriptor_kinds.h"
#include "rules/measure/measure.h"
#include "rules/measure/resources.h"
#include "rules/measure/stage_interface.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using enum DescriptorKind;
using enum vk::Property;

using Category = DescriptorCategory;

// Variables that share a binding share its descriptors, so the longest counts.
LimitNeed Count(std::span<const BoundVariable> descriptors, const Category& category) {
  LimitNeed need = category.StageNeed();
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

// The layout as a whole holds at least one stage's descriptors.
LimitNeed TotalFor(const LimitNeed& count, const Category& category) {
  LimitNeed need = category.TotalNeed();
  need.amount = count.amount;
  need.site = count.site;
  need.terms = count.terms;
  need.prior = {category.limit, count.amount, count.relief};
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
      stage.DeclarationOf(Capability::RayTracingNV))
    AddLimit(needs, ForRayTracingNV(TotalFor(count, category)));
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

  LimitNeed resources = Count(
      descriptors, {kResources, maxPerStageResources, "resources", ResourcesVuid(stage.model())});
  int64_t most = 0;
  for (const Category& category : DescriptorCategories()) {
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
