#pragma once

// Component types, as the tables of cooperative matrices and vectors give them.

#include <optional>
#include <string>

#include "rules/needs/joint_needs.h"

namespace spvfit {

// Empty for a scalar type that VkComponentTypeKHR has no value for.
std::optional<spv::ComponentType> ComponentOf(ScalarType scalar);

// Vulkan takes an integer's sign from each operation, so a type alone matches either sign.
bool MatchesEitherSign(ScalarType scalar, spv::ComponentType component);

// As a profile spells it.
std::string DescribeComponent(spv::ComponentType component);
std::string DescribeComponent(ScalarType scalar);

}  // namespace spvfit
