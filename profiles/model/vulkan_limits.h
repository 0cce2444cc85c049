#pragma once

#include "profiles/model/target.h"

namespace spvfit {

// Fills in the limits in force on a Vulkan target whose features are settled: what its profile
// states, and otherwise what the specification requires.
void ResolveVulkanLimits(const Target& target, PropertyValues& values);

}  // namespace spvfit
