#pragma once

#include <ostream>

#include "spvfit/results/results.h"

namespace spvfit {

// What `fix` changed or would change, why it refused a module, and what still keeps one from
// fitting.
void WriteFix(const FixRun& run, std::ostream& out);
void WriteFixJson(const FixRun& run, std::ostream& out);

}  // namespace spvfit
