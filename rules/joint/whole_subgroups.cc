// A workgroup that must be whole subgroups, for cooperative matrices or at the application's wish.

#include <bit>

#include "absl/strings/str_cat.h"
#include "rules/joint/kinds.h"

namespace spvfit {
namespace {

using Need = WholeSubgroupsNeed;
using enum vk::Property;

// Vulkan, the SubgroupSize built-in.
constexpr int64_t kLargestSubgroup = 128;

std::optional<int64_t> Known(const Target& target, vk::Property size) {
  const auto [value, exact] = target.ValueOf(size);
  return exact && value > 0 ? value : std::nullopt;
}

// The effective size: the one that is required, or else the device's default.
std::optional<int64_t> SubgroupSizeOf(const Target& target, const Need& need) {
  return need.subgroup_size ? std::optional<int64_t>(*need.subgroup_size)
                            : Known(target, subgroupSize);
}

bool IsWhole(const Need& need, int64_t size) {
  return need.width % size == 0 &&
         std::has_single_bit(static_cast<uint64_t>(need.invocations.value_or(1)));
}

// Sizes are powers of two, so the ends of a device's range settle much where its default is
// unknown.
Offer OfferOf(const Target& target, const Need& need) {
  const std::optional<int64_t> size = SubgroupSizeOf(target, need);
  if (!IsWhole(need, size.value_or(Known(target, minSubgroupSize).value_or(1)))) return Offer::kNo;
  return size || IsWhole(need, Known(target, maxSubgroupSize).value_or(kLargestSubgroup))
             ? Offer::kYes
             : Offer::kUnknown;
}

Finding Word(const Need& need, const Target& target) {
  const std::optional<int64_t> size = SubgroupSizeOf(target, need);
  const std::optional<int64_t> least = Known(target, minSubgroupSize);
  Finding finding = {.subject = vk::NameOf(subgroupSize)};
  if (!IsWhole(need, 1)) {
    finding.message = absl::StrCat("with workgroup-scope matrices, the workgroup's size, ",
                                   need.invocations.value_or(0), ", must be a power of two");
  } else {
    const std::string unknown =
        least ? absl::StrCat("at least ", *least) : "which the profile does not give";
    finding.message = absl::StrCat(
        "with ", need.for_matrices ? "cooperative matrices" : "full subgroups",
        ", the workgroup's width, ", need.width, ", must be a multiple of the subgroup size, ",
        size ? absl::StrCat(*size) : unknown);
  }
  if (need.is_default) {
    finding.help = "that size is a default: give the application's values with --spec";
  } else if (!need.subgroup_size && size && least && IsWhole(need, *least)) {
    finding.help = "the device has smaller subgroups: require one, and say so with --subgroup-size";
  }
  return finding;
}

void Judge(const Need& need, const Judgement& judgement) {
  const Target& target = judgement.target;
  // The feature is then the one cause.
  const vk::Feature feature =
      need.for_matrices ? vk::Feature::cooperativeMatrix : vk::Feature::computeFullSubgroups;
  if (target.Meets(feature) == Offer::kNo) return;
  const Offer offer = OfferOf(target, need);
  const auto word = [&] { return Word(need, target); };
  // A profile that lists shapes and no size at all describes no one device's subgroups.
  const bool is_silent = offer == Offer::kUnknown && need.for_matrices &&
                         !target.profile().vulkan->unknown_properties.contains(subgroupSize);
  if (offer != Offer::kYes && (need.is_default || is_silent)) {
    judgement.Warn(word);
  } else {
    judgement.AddUnless(offer, word);
  }
}

JointSummary Summary(const Need& need) {
  return {.subject = vk::NameOf(subgroupSize),
          .text = absl::StrCat(
              need.for_matrices ? "cooperative matrices" : "full subgroups",
              " in a workgroup of width ", need.width, need.is_default ? " by default" : "",
              need.invocations ? absl::StrCat(" and size ", *need.invocations) : "",
              need.subgroup_size ? absl::StrCat(", with subgroups of ", *need.subgroup_size) : "")};
}

JointPlanNeeds PlanNeeds(const Need& need, const Target& least) {
  if (OfferOf(least, need) == Offer::kYes) return {};
  return {.unsettled = vk::NameOf(subgroupSize)};
}

}  // namespace

JointKind<WholeSubgroupsNeed> KindOf(const WholeSubgroupsNeed& /*need*/) {
  return {Judge, Summary, NoOtherSubjects<Need>, PlanNeeds};
}

}  // namespace spvfit
