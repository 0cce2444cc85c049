// Component types, as the tables of cooperative matrices and vectors give them.
#pragma once

#include <optional>
#include <string>

#include "analyzer/query/types.h"
#include "profiles/model/profile.h"

namespace spvfit {

// Empty for a scalar type that VkComponentTypeKHR has no value for.
std::optional<spv::ComponentType> ComponentOf(Instruction scalar, bool is_signed);

// Vulkan takes an integer's sign from each operation, so a type alone matches either sign.
bool MatchesEitherSign(Instruction scalar, spv::ComponentType component);

// As a profile spells it.
std::string DescribeComponent(spv::ComponentType component);
std::string DescribeComponent(Instruction scalar, bool is_signed);

}  // namespace spvfit
