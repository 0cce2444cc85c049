// Applies Vulkan's validation rules once, for all Vulkan targets.
#pragma once

#include "rules/validation.h"

namespace spvfit {

// Whether the module passes in the lowest environment that takes its version, with no feature. Then
// it is valid everywhere, under the universal rules too.
bool PassesStrictestVulkan(const Module& module);

// For a module that is valid under the universal rules, once its missing declarations are added.
VulkanValidation ValidateForVulkan(const Analysis& analysis, bool fails_strictest);

}  // namespace spvfit
