// Applies Vulkan's validation once for all profiles, and finds which rules a device must lift.
#pragma once

#include <optional>

#include "rules/validate/validation.h"

namespace spvfit {

// Empty unless the module, with `added` declared, is valid for the oldest Vulkan that takes
// its version, given at most one layout feature. That makes a run under the universal rules
// needless.
std::optional<VulkanValidation> ValidateUsualVulkan(const Module& module, const Names& added);

// For any other module that is valid universally.
VulkanValidation ValidateUnusualVulkan(const Module& module, const Names& added);

}  // namespace spvfit
