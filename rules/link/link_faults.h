#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/link/program.h"

namespace spvfit {

// The members whose addressing or memory model is not the first member's.
std::vector<GroupFault> FindModelFaults(std::span<const ModuleNeeds* const> members);

// Imports without exactly one definition of their type, and names that are defined twice.
std::vector<GroupFault> FindSymbolFaults(const Program& program);

// A cycle of calls that passes through an import, and that a kernel reaches.
std::optional<OpenClFault> FindRecursion(const Program& program);

}  // namespace spvfit
