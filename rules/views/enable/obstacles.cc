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

Findings KeepObstacles(Findings findings) {
  std::erase_if(findings, std::not_fn(IsWorthReporting));
  return findings;
}

}  // namespace spvfit
