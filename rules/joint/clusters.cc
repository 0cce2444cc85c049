// A cluster that is larger than the subgroup gives an undefined result (SPIR-V, the ClusterSize
// operand of the non-uniform instructions). A shader may test the size first, so it is a warning.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "rules/joint/kinds.h"

namespace spvfit {
namespace {

using enum vk::Property;

// Empty if the profile does not say.
std::optional<int64_t> LargestSubgroup(const Target& target) {
  const PropertyValue usual = target.ValueOf(subgroupSize);
  const PropertyValue most = target.ValueOf(maxSubgroupSize);
  return usual.exact && most.exact ? std::max(usual.guaranteed, most.guaranteed) : std::nullopt;
}

void Judge(const ClusterNeed& need, const Judgement& judgement) {
  const std::optional<int64_t> largest = need.subgroup_size
                                             ? std::optional<int64_t>(*need.subgroup_size)
                                             : LargestSubgroup(judgement.target);
  if (!largest || need.size <= *largest) return;
  judgement.Warn([&] {
    return Finding{
        .message = absl::StrCat("a cluster of ", need.size, " exceeds ",
                                need.subgroup_size ? "the required subgroup size, "
                                                   : "every subgroup size, the largest being ",
                                *largest, ", so the result is undefined"),
        .subject = vk::NameOf(subgroupSize),
        .needed = need.size,
        .allowed = largest};
  });
}

JointSummary Summary(const ClusterNeed& need) {
  return {.subject = vk::NameOf(subgroupSize), .text = absl::StrCat("clusters of ", need.size)};
}

JointPlanNeeds PlanNeeds(const ClusterNeed& need, const Target& /*least*/) {
  if (need.size <= need.subgroup_size.value_or(1)) return {};
  return {.unsettled = vk::NameOf(subgroupSize)};
}

}  // namespace

JointKind<ClusterNeed> KindOf(const ClusterNeed& /*need*/) {
  return {Judge, Summary, NoOtherSubjects<ClusterNeed>, PlanNeeds};
}

}  // namespace spvfit
