#include "rules/pipeline/pipeline.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "rules/pipeline/combinations.h"
#include "rules/pipeline/families.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

std::vector<Member> MembersOf(std::span<const PipelineStage> stages,
                              const Combination& combination) {
  std::vector<Member> members;
  members.reserve(stages.size());
  for (uint32_t i = 0; i < stages.size(); ++i) {
    const auto [module, entry_point] = stages[i];
    const DeviceNeeds& device = combination.variants[i]->entry_points.at(entry_point);
    members.push_back(
        {i, module->entry_points.at(entry_point).model, *module, device, device.stage.value()});
  }
  return members;
}

// A task stage hands on nothing but its payload.
void CheckInterfaces(Members members, DeviceNeeds& needs, GroupFaults& faults) {
  using enum spv::ExecutionModel;
  const Member* producer = FindStage(members, {Vertex, MeshEXT, MeshNV});
  for (const auto model : {TessellationControl, TessellationEvaluation, Geometry, Fragment}) {
    const Member* consumer = FindStage(members, {model});
    if (consumer == nullptr) continue;
    CheckUserVariables(*producer, *consumer, needs, faults);
    CheckBuiltIns(*producer, *consumer, faults);
    producer = consumer;
  }
}

void AddNeeds(Members members, DeviceNeeds& needs, GroupFaults& faults) {
  if (members.empty()) return;
  if (CheckStageSet(members, faults)) {
    CheckTessellationModes(members, faults);
    CheckInterfaces(members, needs, faults);
    CheckPayloads(members, faults);
    AddSharedFeatures(members, needs);
  }
  CheckDescriptors(members, needs, faults);
  CheckPushConstants(members, faults);
}

GroupFault Unjudged(bool has_too_many) {
  return {.kind = GroupFault::kStages,
          .message = has_too_many
                         ? absl::StrCat("the stages' specialization values make more than ",
                                        Grouped(kMaxCombinations), " variants, so none was judged")
                         : "no profile is given a variant of every stage",
          .sides = {{.what = "first stage"}},
          .help = "list under `variants` the values that the application uses together"};
}

}  // namespace

ModuleNeeds PipelineNeeds(std::span<const PipelineStage> stages) {
  ModuleNeeds needs;
  needs.entry_points.push_back({.is_pipeline = true});
  std::optional<std::vector<Combination>> combinations = CombineVariants(stages);
  if (!combinations || combinations->empty()) {
    needs.variants.push_back(
        {.entry_points = {{}}, .group_faults = {Unjudged(/*has_too_many=*/!combinations)}});
    return needs;
  }
  needs.variants.reserve(combinations->size());
  for (Combination& combination : *combinations) {
    VariantNeeds& variant = needs.variants.emplace_back();
    variant.label = std::move(combination.label);
    variant.values = std::move(combination.values);
    variant.name = std::move(combination.name);
    variant.scope = std::move(combination.scope);
    DeviceNeeds& device = variant.entry_points.emplace_back();
    if (variant.scope.is_measured())
      AddNeeds(MembersOf(stages, combination), device, variant.group_faults);
  }
  return needs;
}

}  // namespace spvfit
