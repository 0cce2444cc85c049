#pragma once

#include "rules/needs/module_needs.h"
#include "rules/solve/analysis.h"

namespace spvfit {

InstructionTriples TriplesOfInstructions(const Analysis& analysis);

}  // namespace spvfit
