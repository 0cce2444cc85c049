#pragma once

#include "rules/lint/finding.h"
#include "rules/validate/validation.h"

namespace spvfit {

// Splits the validator's text into a message, a VUID and notes.
Finding FindingFor(const Breach& breach);

}  // namespace spvfit
