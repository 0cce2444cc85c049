#pragma once

#include "rules/needs/module_needs.h"
#include "rules/solve/analysis.h"

namespace spvfit {

// The members of ModuleNeeds that are about versions, extensions and capabilities.
ModuleNeeds DeclarationNeedsOf(const Analysis& analysis);

}  // namespace spvfit
