#pragma once

#include <ostream>

#include "spvfit/results/results.h"

namespace spvfit {

// What `fix` changed or would change, and the findings of the modules that it refused.
void WriteFix(const FixRun& run, std::ostream& out);

}  // namespace spvfit
