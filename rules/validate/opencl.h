#pragma once

#include <vector>

#include "rules/needs/validity.h"
#include "rules/solve/analysis.h"

namespace spvfit {

// The rules that a kernel module breaks on every OpenCL and Level Zero device, and that SPIR-V
// itself does not have: the OpenCL SPIR-V Environment Specification, "Validation Rules".
std::vector<Fault> FindOpenClFaults(const Analysis& analysis);

}  // namespace spvfit
