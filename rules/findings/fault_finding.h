#pragma once

#include "rules/findings/finding.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

// Splits a fault's text, which may be SPIRV-Tools', into a message, a VUID and notes.
Finding FindingFor(const Fault& fault);
Finding FindingFor(const SpecializationFault& fault);

// Likewise for a fault at which SPIRV-Tools' validator stopped.
Finding FindingForValidator(const Fault& fault);

}  // namespace spvfit
