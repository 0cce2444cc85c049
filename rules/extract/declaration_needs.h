#pragma once

#include "rules/needs/module_needs.h"
#include "rules/solve/analysis.h"

namespace spvfit {

// The members of ModuleNeeds that are about versions, extensions and capabilities. `is_narrowed`
// says that the analysis selects only a part of the module.
ModuleNeeds DeclarationNeedsOf(const Analysis& analysis, bool is_narrowed);

}  // namespace spvfit
