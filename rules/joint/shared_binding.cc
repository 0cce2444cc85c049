// One binding that is used as several types of descriptor.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "rules/joint/kinds.h"

namespace spvfit {
namespace {

constexpr std::string_view kSubject = "binding";
constexpr vk::Feature kMutable = vk::Feature::mutableDescriptorType;

std::string Describe(const SharedBindingNeed& need) {
  return absl::StrCat("set ", need.set, ", binding ", need.binding, " is used as ", need.uses);
}

void Judge(const SharedBindingNeed& need, const Judgement& judgement) {
  const Offer feature = judgement.target.Meets(kMutable);
  judgement.AddUnless(need.is_promised ? feature : std::min(feature, Offer::kUnknown), [&] {
    return Finding{
        .message = absl::StrCat(
            Describe(need), feature == Offer::kYes
                                ? "; only vkGetDescriptorSetLayoutSupport says whether a mutable "
                                  "descriptor can be each"
                                : "; only mutableDescriptorType lets a binding have several types"),
        .subject = std::string(kSubject),
        .help = "give each resource a binding of its own"};
  });
}

JointSummary Summary(const SharedBindingNeed& need) {
  return {.subject = std::string(kSubject), .text = Describe(need)};
}

std::vector<std::string> OtherSubjects(const SharedBindingNeed& /*need*/) {
  return {std::string(vk::NameOf(kMutable))};
}

JointPlanNeeds PlanNeeds(const SharedBindingNeed& need, const Target& /*least*/) {
  JointPlanNeeds plan_needs = {.conditions = {kMutable}};
  if (!need.is_promised) plan_needs.unsettled = kSubject;
  return plan_needs;
}

}  // namespace

JointKind<SharedBindingNeed> KindOf(const SharedBindingNeed& /*need*/) {
  return {Judge, Summary, OtherSubjects, PlanNeeds};
}

}  // namespace spvfit
