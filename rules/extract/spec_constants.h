#pragma once

#include <vector>

#include "analyzer/module/module.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

// The constants that an application can set, in the order of their SpecIds.
std::vector<SpecConstant> SpecConstantsOf(const Module& module);

}  // namespace spvfit
