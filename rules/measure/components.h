#pragma once

#include "analyzer/module/instruction.h"
#include "rules/needs/joint_needs.h"

namespace spvfit {

// Of the components of a cooperative matrix or vector.
ScalarType ScalarTypeOf(Instruction scalar, bool is_signed);

}  // namespace spvfit
