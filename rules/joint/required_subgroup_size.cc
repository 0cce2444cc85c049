// The subgroup size that the application says it will require.

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "rules/joint/upper_limit.h"

namespace spvfit {
namespace {

using Need = RequiredSubgroupSizeNeed;
using enum vk::Property;

constexpr vk::Condition kControl = vk::Feature::subgroupSizeControl;

// A device with only one size has it without being asked.
bool IsOnlySize(const Target& target, int64_t size) {
  const auto& stated = target.profile().limits;
  const auto agrees = [&](vk::Property bound) {
    return stated.contains(bound) ? stated.at(bound) == size
                                  : !target.profile().vulkan->unknown_properties.contains(bound);
  };
  return stated.contains(subgroupSize) &&
         std::ranges::all_of(std::array{subgroupSize, minSubgroupSize, maxSubgroupSize}, agrees);
}

// Of the feature and the stage, the one that the target is further from having.
vk::Condition WeakestCondition(const Target& target, const Need& need) {
  return target.Meets(need.stage) < target.Meets(kControl) ? need.stage : kControl;
}

Offer OfferOfControl(const Target& target, const Need& need) {
  const Offer offer = target.Meets(WeakestCondition(target, need));
  // The size may yet be the device's only one.
  return target.profile().vulkan->unknown_properties.contains(subgroupSize)
             ? std::max(offer, Offer::kUnknown)
             : offer;
}

Finding WordControl(const Need& need, const Judgement& judgement) {
  const vk::Condition weakest = WeakestCondition(judgement.target, need);
  return {.message = absl::StrCat("requiring a subgroup size of ", need.size, " for ",
                                  judgement.entry_point, " needs ", vk::Describe(weakest)),
          .subject = vk::SubjectOf(weakest),
          .vuid = "VUID-VkPipelineShaderStageCreateInfo-pNext-02755"};
}

Offer OfferOfBound(const Target& target, const Need& need, vk::Property bound) {
  const auto [value, exact] = target.ValueOf(bound);
  if (value && (bound == minSubgroupSize ? need.size >= *value : need.size <= *value))
    return Offer::kYes;
  return value && exact ? Offer::kNo : Offer::kUnknown;
}

Finding WordBound(const Need& need, const Judgement& judgement, vk::Property bound,
                  std::string_view vuid) {
  const auto [value, exact] = judgement.target.ValueOf(bound);
  const std::optional<int64_t> known = exact ? value : std::nullopt;
  return {.message =
              absl::StrCat(judgement.entry_point, " requires a subgroup size of ", need.size, "; ",
                           vk::NameOf(bound), " is ", known ? absl::StrCat(*known) : "unknown"),
          .subject = vk::NameOf(bound),
          .needed = need.size,
          .allowed = known,
          .vuid = std::string(vuid)};
}

LimitUse SubgroupsOf(const Need& need) {
  const Amount count = need.invocations.RoundedUpTo(need.size).value() / need.size;
  const Amount subgroups = need.invocations.exact() ? count : Amount::AtLeast(count.value());
  return {maxComputeWorkgroupSubgroups, subgroups, subgroups};
}

// Reports the first rule that fails or, if none does, the first that is left open.
void Judge(const Need& need, const Judgement& judgement) {
  const Target& target = judgement.target;
  if (IsOnlySize(target, need.size)) return;
  const LimitUse subgroups = SubgroupsOf(need);
  const Offer control = OfferOfControl(target, need);
  const Offer lower = OfferOfBound(target, need, minSubgroupSize);
  const Offer upper = OfferOfBound(target, need, maxSubgroupSize);
  // Without the feature, its limits mean nothing.
  const Offer worst = target.Meets(kControl) == Offer::kNo
                          ? control
                          : std::min({control, lower, upper, subgroups.OfferOf(target)});
  judgement.AddUnless(worst, [&] {
    if (worst == control) return WordControl(need, judgement);
    if (worst == lower)
      return WordBound(
          need, judgement, minSubgroupSize,
          "VUID-VkPipelineShaderStageRequiredSubgroupSizeCreateInfo-requiredSubgroupSize-02761");
    if (worst == upper)
      return WordBound(
          need, judgement, maxSubgroupSize,
          "VUID-VkPipelineShaderStageRequiredSubgroupSizeCreateInfo-requiredSubgroupSize-02762");
    return subgroups.Word(judgement, absl::StrCat("subgroups of ", need.size, " invocations"));
  });
}

JointSummary Summary(const Need& need) {
  return {.subject = vk::SubjectOf(kControl),
          .text = absl::StrCat("subgroups of ", need.size, " in a workgroup of ",
                               need.invocations.exact() ? "" : "at least ",
                               need.invocations.value(), ", with ", vk::Describe(need.stage))};
}

std::vector<std::string> OtherSubjects(const Need& need) {
  return {vk::SubjectOf(need.stage), vk::NameOf(minSubgroupSize), vk::NameOf(maxSubgroupSize),
          vk::NameOf(maxComputeWorkgroupSubgroups)};
}

// No range of sizes is guaranteed, so the application must look the range up.
JointPlanNeeds PlanNeeds(const Need& need, const Target& /*least*/) {
  return {.conditions = {kControl, need.stage},
          .limits = {{maxSubgroupSize, need.size},
                     {maxComputeWorkgroupSubgroups, SubgroupsOf(need).best.value()}},
          .unsettled = vk::NameOf(minSubgroupSize)};
}

}  // namespace

JointKind<RequiredSubgroupSizeNeed> KindOf(const RequiredSubgroupSizeNeed& /*need*/) {
  return {Judge, Summary, OtherSubjects, PlanNeeds};
}

}  // namespace spvfit
