#pragma once

#include "absl/functional/function_ref.h"
#include "rules/measure/pass.h"

namespace spvfit {

// Runs every pass on each of the analysis's entry points in turn. `take` may move the needs away.
void MeasureEachEntryPoint(const Specialized& specialized, const DeviceOptions& options,
                           absl::FunctionRef<void(DeviceNeeds&)> take);

}  // namespace spvfit
