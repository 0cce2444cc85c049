// Runs other programs.
#pragma once

#include <string>
#include <vector>

#include "reproc++/reproc.hpp"
#include "support/os/descriptor.h"
#include "support/text/errors.h"

namespace spvfit {

struct ProcessOptions {
  std::string directory = ".";
  // The program's standard input.
  std::string input;
  // Environment variables that the program does not inherit.
  std::vector<std::string> withheld_variables;
};

struct ProcessOutput {
  // The exit status, or 128 plus the signal.
  int status = 0;
  std::string out;
  std::string err;
  // It ran past its time limit.
  bool was_stopped = false;
};

// A program, found on PATH, that runs beside this one until its output is asked for.
class Process {
 public:
  explicit Process(const std::vector<std::string>& command, const ProcessOptions& options = {});

  // Waits for the end. Fails if the program could not be started.
  absl::StatusOr<ProcessOutput> Finish(reproc::milliseconds time_limit = reproc::infinite);

 private:
  absl::Status Start(const std::vector<std::string>& command, const ProcessOptions& options);

  Descriptor out_ = MakeMemoryFile();
  Descriptor err_ = MakeMemoryFile();
  reproc::process process_;
  absl::Status started_;
};

}  // namespace spvfit
