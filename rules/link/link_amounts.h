#pragma once

#include <span>

#include "rules/link/program.h"

namespace spvfit {

// Adds the local memory and the samplers of each kernel that reaches some through an import. If
// there is such a kernel, the one variant of `joint` is repeated for each variant of the member
// that has the most.
void AddLinkAmounts(const Program& program, std::span<const ModuleNeeds* const> members,
                    ModuleNeeds& joint);

}  // namespace spvfit
