// Runs another program, for tests and benchmarks.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace spvfit {

struct ProcessResult {
  // The exit status, or 128 plus the signal.
  int status = 0;
  std::string out;
  std::string err;
  double seconds = 0;
};

struct ProcessOptions {
  std::string directory = ".";
  std::string input;
};

// Looks on PATH for the program. Throws if it cannot be started.
ProcessResult RunProcess(const std::vector<std::string>& command,
                         const ProcessOptions& options = {});

}  // namespace spvfit
