#pragma once

#include <ostream>

#include "spvfit/results/results.h"

namespace spvfit {

// What `lock` recorded, or the findings that kept it from recording.
void WriteLock(const LockRun& run, std::ostream& out);

}  // namespace spvfit
