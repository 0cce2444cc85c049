#pragma once

#include <optional>
#include <vector>

#include "rules/measure/pass.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

// Vulkan, VUID-VkPipelineShaderStageCreateInfo-pSpecializationInfo-06849: a module must still be
// valid once its constants are fixed.
std::vector<SpecializationFault> FindSpecializationFaults(const Specialized& specialized);

// Beyond those lengths and sizes: has SPIRV-Tools validate the module with its constants
// frozen, and gives no fault for a module that is invalid before they are.
std::optional<SpecializationFault> ValidateFrozen(const Specialized& specialized, bool for_vulkan);

}  // namespace spvfit
