// Turns modules' needs into the demands that a plan must meet.

#include <algorithm>
#include <iterator>
#include <utility>

#include "profiles/vulkan/creation.h"
#include "rules/joint/joint.h"
#include "rules/views/enable/plan.h"
#include "rules/views/enable/plan_needs.h"

namespace spvfit {
namespace {

class Gatherer {
 public:
  explicit Gatherer(int api_minor) : api_minor_(api_minor) {}

  PlanNeeds Run(const ModuleNeeds& needs) && {
    AddDeclarations(needs);
    if (needs.validity.vulkan) {
      for (const LiftedRule& rule : needs.validity.vulkan->lifted) Add(rule.any_of);
    }
    for (const VariantNeeds& variant : needs.variants) {
      for (const DeviceNeeds& device : variant.entry_points) AddFeaturesAndLimits(device);
      AddJointNeeds(variant);
    }
    return std::move(plan_needs_);
  }

 private:
  void Add(std::vector<vk::Condition> any_of, std::optional<vk::Condition> only_if = {},
           std::string vuid = "") {
    plan_needs_.choices.insert(
        {std::move(any_of), only_if.value_or(vk::Condition()), std::move(vuid)});
  }

  // Only what is newer than vk.xml gets this far with nothing to enable it.
  void AddEnables(std::string_view name, std::vector<vk::Condition> enables) {
    if (!enables.empty()) return Add(std::move(enables));
    plan_needs_.caveats.insert(
        {std::string(name),
         "it is newer than spvfit's Vulkan registry, so what enables it is unknown"});
  }

  bool IsWithinReach(vk::Condition condition) const {
    return !vk::WaysTo(condition, api_minor_).empty();
  }

  template <typename T>
  void AddAnyOf(const AnyOf<T>& alternatives) {
    std::vector<vk::Condition> any_of;
    for (const T it : alternatives)
      std::ranges::copy(vk::EnablesOf(it), std::back_inserter(any_of));
    AddEnables(NameOf(alternatives.front()), std::move(any_of));
  }

  void AddDeclarations(const ModuleNeeds& needs) {
    for (const Capability it : needs.declared.capabilities)
      AddEnables(NameOf(it), vk::EnablesOf(it));
    for (const AnyOf<Capability>& list : needs.undeclared) AddAnyOf(list);
    for (const Extension it : needs.declared.extensions) AddEnables(NameOf(it), vk::EnablesOf(it));
    for (const Extension it : needs.selected.extensions - needs.declared.extensions)
      AddAnyOf(needs.AlternativesTo(it));
    // Any version that this does not bring has kept the module off the fullest device.
    if (std::max(needs.declared.version, needs.selected.version) >
        Target({.vulkan = VulkanProfile{api_minor_}}).version())
      Add({vk::Extension::KHR_spirv_1_4});
  }

  void AddFeaturesAndLimits(const DeviceNeeds& device) {
    for (const FeatureNeed& need : device.features) {
      if (!need.advisory || IsWithinReach(need.any_of.front()))
        Add(need.any_of, need.only_if, need.vuid);
    }
    for (const FeatureNeed& need : device.conditional) Add(need.any_of, need.only_if, need.vuid);
    for (const FormatNeed& need : device.formats) plan_needs_.formats.insert(need.use);
    for (const LimitNeed& need : device.limits) {
      const auto* property = std::get_if<vk::Property>(&need.limit);
      if (property == nullptr || need.advisory) continue;
      if (need.value() != 0) plan_needs_.limits.push_back({*property, need.value()});
      if (need.relief && IsWithinReach(need.relief->feature))
        plan_needs_.reliefs.emplace(*property, *need.relief);
      if (!need.amount.exact()) {
        plan_needs_.caveats.insert(
            {need.LimitName(),
             "the amount rests on a value that cannot be folded, so it may be higher"});
      }
    }
  }

  // Joint needs come last, since what the other needs bring may guarantee enough for them.
  void AddJointNeeds(const VariantNeeds& variant) {
    const auto has_none = [](const DeviceNeeds& device) { return device.joint.empty(); };
    if (std::ranges::all_of(variant.entry_points, has_none)) return;
    const Target least(ProfileOf(PlanFor({&plan_needs_, 1}, api_minor_)));
    for (const DeviceNeeds& device : variant.entry_points) {
      for (const JointNeed& need : device.joint) AddJoint(PlanNeedsOf(need, least));
    }
  }

  void AddJoint(const JointPlanNeeds& joint) {
    for (const vk::Condition condition : joint.conditions) {
      if (IsWithinReach(condition)) Add({condition});
    }
    std::ranges::copy(joint.limits, std::back_inserter(plan_needs_.limits));
    if (!joint.unsettled) return;
    plan_needs_.caveats.insert(
        {*joint.unsettled,
         "several of the device's values decide this together; `spvfit check` "
         "judges it against a profile"});
  }

  int api_minor_;
  PlanNeeds plan_needs_;
};

}  // namespace

DevicePlan PlanDevice(std::span<const ModuleNeeds* const> modules, int api_minor) {
  std::vector<PlanNeeds> plan_needs;
  plan_needs.reserve(modules.size());
  for (const ModuleNeeds* needs : modules) plan_needs.push_back(Gatherer(api_minor).Run(*needs));
  return PlanFor(plan_needs, api_minor);
}

}  // namespace spvfit
