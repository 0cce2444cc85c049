// The rules that a kernel module breaks on every OpenCL device, and that SPIR-V itself does not
// have. Comments cite the sections of the OpenCL SPIR-V Environment Specification.
#pragma once

#include <vector>

#include "rules/needs/validity.h"
#include "rules/solve/analysis.h"

namespace spvfit {

// All of them but those that rest on an operand's value, which are found with a kernel's needs.
std::vector<OpenClFault> FindOpenClFaults(const Analysis& analysis);

// The families of rules, each in the file of its name.
void AddOpenClArgumentFaults(const Analysis& analysis, std::vector<OpenClFault>& faults);
void AddOpenClBuiltInFaults(const Analysis& analysis, std::vector<OpenClFault>& faults);
void AddOpenClRecursionFault(const Analysis& analysis, std::vector<OpenClFault>& faults);

}  // namespace spvfit
