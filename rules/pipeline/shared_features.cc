// Features that one stage needs only because of what another stage does.

#include <algorithm>

#include "rules/measure/built_in_pairs.h"
#include "rules/measure/point_size.h"
#include "rules/pipeline/families.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using spv::BuiltIn;

// Whether no device runs the stage unless the application enables this.
bool Forces(const Member& member, vk::Condition condition) {
  const auto is_only_way = [&](std::span<const vk::Condition> ways) {
    return !ways.empty() && std::ranges::count(ways, condition) == std::ssize(ways);
  };
  for (const Capability it : member.module.declared.capabilities | member.module.selected.chosen) {
    if (is_only_way(vk::EnablesOf(it))) return true;
  }
  return std::ranges::any_of(member.device.features, [&](const FeatureNeed& it) {
    return !it.advisory && !it.only_if && is_only_way(it.any_of);
  });
}

// Adds a need that binds once its `only_if` is enabled, if a stage forces that. Says whether one
// does.
bool AddIfForced(Members members, const Member& member, const FeatureNeed& need,
                 DeviceNeeds& needs) {
  const auto cause =
      std::ranges::find_if(members, [&](const Member& it) { return Forces(it, *need.only_if); });
  if (cause == members.end()) return false;
  FeatureNeed& added = needs.features.emplace_back(need);
  added.site = member.At(need.site);
  added.sides = {
      member.SideAt(need.site, "stage"),
      cause->SideAt(cause->needs.site, "stage, which needs " + vk::Describe(*need.only_if))};
  return true;
}

// VUID-RuntimeSpirv-vulkanMemoryModel-06265 and the rules on PointSize bind every stage as soon as
// a feature is on.
void AddConditional(Members members, DeviceNeeds& needs) {
  for (const Member& member : members) {
    // Tessellation's points are for AddTessellatedPoints(), which sees both of its stages.
    for (const FeatureNeed& need : member.device.conditional) {
      const bool is_of_feature = need.only_if && need.only_if->kind == vk::Condition::kFeature;
      if (is_of_feature && need.vuid != kTessellatedPointsVuid)
        AddIfForced(members, member, need, needs);
    }
  }
}

// Either stage may state PointMode, and a geometry stage takes the rule over.
void AddTessellatedPoints(Members members, DeviceNeeds& needs) {
  const Member* evaluation = FindStage(members, {Model::TessellationEvaluation});
  if (evaluation == nullptr || FindStage(members, {Model::Geometry}) != nullptr ||
      evaluation->needs.outputs.Accessed(BuiltIn::PointSize) != nullptr)
    return;
  for (const Member* member : {evaluation, FindStage(members, {Model::TessellationControl})}) {
    const StageMode* mode = member->Mode({spv::ExecutionMode::PointMode});
    if (mode == nullptr) continue;
    const FeatureNeed need = UnsizedPointsNeed(evaluation->model, member->At(mode->site));
    if (!AddIfForced(members, *member, need, needs) && member != evaluation)
      needs.conditional.push_back(need);
    return;
  }
}

// A stage that writes both has the need itself.
void AddShadingRate(Members members, DeviceNeeds& needs) {
  const auto writer_of = [&](BuiltIn built_in) {
    return std::ranges::find_if(
        members, [&](const Member& it) { return it.needs.outputs.Accessed(built_in) != nullptr; });
  };
  const auto rate = writer_of(BuiltIn::PrimitiveShadingRateKHR);
  if (rate == members.end()) return;
  for (const BuiltIn built_in : {BuiltIn::ViewportIndex, BuiltIn::ViewportMaskNV}) {
    const auto viewport = writer_of(built_in);
    if (viewport == members.end()) continue;
    const bool one_writes_both = std::ranges::any_of(members, [&](const Member& it) {
      return it.needs.outputs.Accessed(built_in) != nullptr &&
             it.needs.outputs.Accessed(BuiltIn::PrimitiveShadingRateKHR) != nullptr;
    });
    if (one_writes_both) return;
    const Site site = rate->needs.outputs.Accessed(BuiltIn::PrimitiveShadingRateKHR)->site;
    FeatureNeed& need = needs.features.emplace_back(RateWithViewportNeed(built_in, rate->At(site)));
    need.sides = {rate->SideAt(site, "output"),
                  viewport->SideAt(viewport->needs.outputs.Accessed(built_in)->site, "output")};
    return;
  }
}

}  // namespace

void AddSharedFeatures(Members members, DeviceNeeds& needs) {
  AddConditional(members, needs);
  AddTessellatedPoints(members, needs);
  AddShadingRate(members, needs);
}

}  // namespace spvfit
