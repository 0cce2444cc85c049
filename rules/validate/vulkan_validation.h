// Applies Vulkan's validation once for all profiles, and finds which rules a device must lift.
#pragma once

#include <optional>

#include "analyzer/module/module.h"
#include "analyzer/spirv_tools/spirv_tools.h"
#include "rules/needs/validity.h"

namespace spvfit {

// What the latest Vulkan allows on a device with every feature.
ValidationOptions MostLenientVulkan();

// Empty unless the module, with `added` declared, is valid for the oldest Vulkan that takes
// its version, given at most one layout feature. That makes a run under the universal rules
// needless.
std::optional<VulkanValidity> ValidateUsualVulkan(const Module& module, const Names& added);

// For any other module that is valid universally.
VulkanValidity ValidateUnusualVulkan(const Module& module, const Names& added);

}  // namespace spvfit
