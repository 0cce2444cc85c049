#pragma once

#include <vector>

#include "rules/measure/pass.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

// Adds each count of vertices or primitives that specialization takes past what its stage declares.
void AddMeshCountFaults(const Specialized& specialized, std::vector<SpecializationFault>& faults);

}  // namespace spvfit
