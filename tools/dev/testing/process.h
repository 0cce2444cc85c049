// Runs another program, for tests and benchmarks.
#pragma once

#include <string>
#include <vector>

#include "support/os/process.h"

namespace spvfit {

struct ProcessResult : ProcessOutput {
  double seconds = 0;
};

// Looks on PATH for the program. Throws if it cannot be started.
ProcessResult RunProcess(const std::vector<std::string>& command,
                         const ProcessOptions& options = {});

}  // namespace spvfit
