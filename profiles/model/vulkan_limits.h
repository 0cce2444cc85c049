#pragma once

#include <vector>

#include "profiles/model/target.h"

namespace spvfit {

// The limits in force on a Vulkan target whose features are settled, by property: what its profile
// states, and otherwise what the specification requires.
std::vector<PropertyValue> VulkanLimits(const Target& target);

}  // namespace spvfit
