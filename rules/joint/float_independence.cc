// Denormal and rounding modes that differ from one width of float to another.

#include "absl/strings/str_cat.h"
#include "rules/joint/kinds.h"

namespace spvfit {
namespace {

int64_t Independence(std::string_view name) {
  return vk::ValueNamed(vk::PropertyType::kIndependence, name);
}
int64_t Only32() { return Independence("VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY"); }
int64_t All() { return Independence("VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL"); }

bool Involves32(const FloatIndependenceNeed& need) {
  return need.one_width == 32 || need.other_width == 32;
}

std::string Describe(const FloatIndependenceNeed& need) {
  return absl::StrCat(NameOf(OperandKind::kExecutionMode, need.one_mode), " for ", need.one_width,
                      "-bit floats with ", NameOf(OperandKind::kExecutionMode, need.other_mode),
                      " for ", need.other_width, "-bit floats");
}

// The rule for devices with 32_BIT_ONLY. The need's own is for those with NONE.
std::string_view Only32Vuid(const FloatIndependenceNeed& need) {
  return need.independence == vk::Property::denormBehaviorIndependence
             ? "VUID-RuntimeSpirv-denormBehaviorIndependence-06289"
             : "VUID-RuntimeSpirv-roundingModeIndependence-06291";
}

void Judge(const FloatIndependenceNeed& need, const Judgement& judgement) {
  const PropertyValue value = judgement.target.ValueOf(need.independence);
  const bool only_32 = value.guaranteed == Only32();
  if (value.guaranteed == All() || (only_32 && Involves32(need))) return;
  judgement.AddUnless(value.exact ? Offer::kNo : Offer::kUnknown, [&] {
    const std::string subject = vk::NameOf(need.independence);
    return Finding{.message = absl::StrCat(Describe(need), " needs ", subject, " to be ",
                                           Involves32(need) ? "32_BIT_ONLY or ALL" : "ALL"),
                   .subject = subject,
                   .vuid = std::string(only_32 ? Only32Vuid(need) : "")};
  });
}

JointSummary Summary(const FloatIndependenceNeed& need) {
  return {.subject = vk::NameOf(need.independence), .text = Describe(need)};
}

JointPlanNeeds PlanNeeds(const FloatIndependenceNeed& need, const Target& /*least*/) {
  return {.limits = {{need.independence, Involves32(need) ? Only32() : All()}}};
}

}  // namespace

JointKind<FloatIndependenceNeed> KindOf(const FloatIndependenceNeed& /*need*/) {
  return {Judge, Summary, NoOtherSubjects<FloatIndependenceNeed>, PlanNeeds};
}

}  // namespace spvfit
