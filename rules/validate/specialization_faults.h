#pragma once

#include <vector>

#include "rules/measure/pass.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

// Vulkan, VUID-VkPipelineShaderStageCreateInfo-pSpecializationInfo-06849: a module must still be
// valid once its constants are fixed. The validator sees the module only before that.
std::vector<SpecializationFault> FindSpecializationFaults(const Specialized& specialized);

}  // namespace spvfit
