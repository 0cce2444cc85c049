#include "rules/views/enable/obstacles.h"

#include <algorithm>
#include <array>
#include <functional>

#include "absl/strings/str_cat.h"
#include "profiles/vulkan/creation.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

// These are about the values of a device, which the application is told to query.
bool IsAboutValues(const Finding& finding) {
  // A required subgroup size is a combination, but takes a feature that Vulkan 1.0 cannot have.
  if (finding.subject == vk::NameOf(vk::Feature::subgroupSizeControl)) return false;
  // No size of subgroup is known here, so a workgroup that is not whole subgroups never is.
  if (finding.subject == vk::NameOf(vk::Property::subgroupSize))
    return finding.rule == &rules::kUnknownSupport;
  return std::ranges::count(std::array{&rules::kLimitExceeded, &rules::kUnsupportedCombination,
                                       &rules::kUnknownAmount, &rules::kUnknownSupport},
                            finding.rule) != 0;
}

bool IsWorthReporting(const Finding& finding) {
  return finding.is_error() ? !IsAboutValues(finding)
                            : finding.rule == &rules::kUnknownInstruction ||
                                  finding.rule == &rules::kAssumedVersion;
}

}  // namespace

Target FullestDevice(int api_minor) {
  VulkanProfile vulkan = {api_minor};
  const auto within_reach = [&](vk::Condition it) { return !vk::WaysTo(it, api_minor).empty(); };
  for (const vk::Extension it : vk::ExtensionSet::All()) {
    if (within_reach(it)) vulkan.extensions.insert(it);
  }
  for (const vk::Feature it : vk::FeatureSet::All()) {
    if (within_reach(it)) vulkan.features.insert(it);
  }
  for (const vk::Property it : vk::PropertySet::All()) {
    if (within_reach(vk::Condition::Bits(it))) vulkan.unknown_properties.insert(it);
  }
  vulkan.formats.offered = vk::FormatUseSet::All();
  return Target({.name = absl::StrCat("any Vulkan 1.", api_minor, " device"), .vulkan = vulkan});
}

Findings KeepObstacles(Findings findings) {
  std::erase_if(findings, std::not_fn(IsWorthReporting));
  return findings;
}

}  // namespace spvfit
