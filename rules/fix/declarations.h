#pragma once

#include "rules/edit/edit.h"
#include "rules/solve/analysis.h"

namespace spvfit {

// What makes a module's declarations the minimal correct set, so that no second fix changes them.
Edit PlanFix(const Analysis& analysis);

}  // namespace spvfit
