#include "rules/enable/gather.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "profiles/vulkan/creation.h"
#include "rules/enable/plan.h"
#include "rules/lint/asked.h"

namespace spvfit {
namespace {

using Choice = VulkanNeeds::Choice;

// These are about the values of a device, which the application is told to query.
bool IsAboutValues(const Rule* rule) {
  return std::ranges::count(std::array{&rules::kLimitExceeded, &rules::kUnsupportedCombination,
                                       &rules::kUnknownAmount, &rules::kUnknownSupport},
                            rule) != 0;
}

bool IsWorthReporting(const Finding& finding) {
  return finding.is_error() ? !IsAboutValues(finding.rule)
                            : finding.rule == &rules::kUnknownInstruction ||
                                  finding.rule == &rules::kAssumedVersion;
}

std::optional<vk::Property> PropertyNamed(std::string_view name) {
  for (size_t i = 0; i < vk::kPropertyCount; ++i) {
    if (const auto property = static_cast<vk::Property>(i); vk::NameOf(property) == name)
      return property;
  }
  return std::nullopt;
}

// The values of a property that may make up a shortfall, the least demanding first.
std::vector<int64_t> Remedies(vk::Property property, const Shortfall& shortfall) {
  const vk::PropertyType type = vk::InfoOf(property).type;
  if (type == vk::PropertyType::kIndependence) {
    return {vk::ValueNamed(type, "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY"),
            vk::ValueNamed(type, "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL")};
  }
  if (!shortfall.needed || vk::InfoOf(property).better != vk::Better::kMore) return {};
  return {*shortfall.needed};
}

class Gatherer {
 public:
  explicit Gatherer(int api_minor) : api_minor_(api_minor) {}

  void AddDeclarations(const Analysis& analysis) {
    for (const Capability it : analysis.declared.capabilities) Add(vk::EnablesOf(it));
    for (const AnyOf<Capability>& list : UndeclaredCapabilityNeeds(analysis, Api::kVulkan)) {
      std::vector<vk::Condition> any_of;
      for (const Capability it : list) std::ranges::copy(vk::EnablesOf(it), back_inserter(any_of));
      Add(any_of);
    }
    for (const Extension it : AskedExtensions(analysis, Api::kVulkan)) Add(vk::EnablesOf(it));
    // Any version that this does not bring has kept the module off the fullest device.
    if (std::max(analysis.declared.version, analysis.selected.version) >
        Target({.vulkan = VulkanProfile{api_minor_}}).version())
      Add({vk::Extension::KHR_spirv_1_4});
  }

  void Add(const std::vector<vk::Condition>& any_of, std::optional<vk::Condition> only_if = {}) {
    choices_.insert({{any_of.begin(), any_of.end()}, only_if.value_or(vk::Condition::Api(0))});
  }

  void AddDeviceNeeds(const DeviceNeeds& device) {
    for (const FeatureNeed& need : device.features) Add(need.any_of, need.only_if);
    for (const LimitNeed& need : device.limits) {
      const auto* property = std::get_if<vk::Property>(&need.limit);
      if (property == nullptr || need.advisory) continue;
      if (need.value() != 0) limits_.push_back({*property, need.value()});
      if (!need.amount.exact()) {
        caveats_.insert({need.LimitName(),
                         "the amount rests on a value that cannot be folded, so it may be higher"});
      }
    }
    if (device.joint.empty()) return;
    Profile least = Least();
    for (const JointNeed& need : device.joint) AddJoint(need, least);
  }

  VulkanNeeds Needs() const {
    return {{choices_.begin(), choices_.end()}, limits_, {caveats_.begin(), caveats_.end()}};
  }

 private:
  Profile Least() const { return ProfileOf(PlanDevice(std::array{Needs()}, api_minor_)); }

  // Raises the properties of the least device that would otherwise do, for as long as that helps.
  void AddJoint(const JointNeed& need, Profile& least) {
    while (const std::optional<Shortfall> shortfall = need.judge(Target(least))) {
      if (const size_t before = choices_.size(); shortfall->lacks) {
        Add({*shortfall->lacks});
        least = Least();
        if (choices_.size() != before) continue;
      }
      if (!Raise(need, *shortfall, least)) {
        caveats_.insert({shortfall->subject,
                         "several of the device's values decide this together; `spvfit check` "
                         "judges it against a profile"});
        return;
      }
    }
  }

  bool Raise(const JointNeed& need, const Shortfall& shortfall, Profile& least) {
    const std::optional<vk::Property> property = PropertyNamed(shortfall.subject);
    if (!property) return false;
    for (const int64_t value : Remedies(*property, shortfall)) {
      if (least.limits.contains(*property) && least.limits[*property] >= value) continue;
      Profile raised = least;
      raised.limits[*property] = value;
      const std::optional<Shortfall> left = need.judge(Target(raised));
      if (left && left->subject == shortfall.subject) continue;
      limits_.push_back({*property, value});
      least = std::move(raised);
      return true;
    }
    return false;
  }

  int api_minor_;
  std::set<Choice> choices_;
  std::vector<VulkanNeeds::Limit> limits_;
  std::set<VulkanNeeds::Caveat> caveats_;
};

}  // namespace

Target FullestDevice(int api_minor) {
  VulkanProfile vulkan = {api_minor};
  const auto within_reach = [&](vk::Condition it) { return !vk::WaysTo(it, api_minor).empty(); };
  for (size_t i = 0; i < vk::kExtensionCount; ++i) {
    if (const auto it = static_cast<vk::Extension>(i); within_reach(it))
      vulkan.extensions.insert(it);
  }
  for (size_t i = 0; i < vk::kFeatureCount; ++i) {
    if (const auto it = static_cast<vk::Feature>(i); within_reach(it)) vulkan.features.insert(it);
  }
  for (size_t i = 0; i < vk::kPropertyCount; ++i) {
    if (const auto it = static_cast<vk::Property>(i); within_reach(vk::Condition::Bits(it)))
      vulkan.unknown_properties.insert(it);
  }
  return Target({.name = absl::StrCat("any Vulkan 1.", api_minor, " device"), .vulkan = vulkan});
}

Gathered GatherVulkanNeeds(const Source& source, const Analysis& analysis,
                           std::span<const Variant> variants, const Target& fullest,
                           const CheckOptions& options) {
  Findings findings = Check(source, analysis, variants, {&fullest, 1}, options).findings;
  std::erase_if(findings, std::not_fn(IsWorthReporting));
  if (std::ranges::any_of(findings, &Finding::is_error)) return {std::move(findings)};

  Gatherer gatherer(fullest.profile().vulkan.value().api_minor);
  gatherer.AddDeclarations(analysis);
  if (!options.validator_crashed) {
    const Validation validation = ValidateModule(analysis, true);
    for (const LiftedRule& rule : validation.vulkan.lifted) gatherer.Add(rule.any_of);
  }
  for (const Variant& variant : variants) {
    const Specialized specialized(analysis, variant.values);
    gatherer.AddDeviceNeeds(FindDeviceNeeds(specialized, {.subgroup_size = options.subgroup_size}));
  }
  return {std::move(findings), gatherer.Needs()};
}

}  // namespace spvfit
