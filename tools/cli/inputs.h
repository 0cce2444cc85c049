// Turns the paths on a command line into files.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "support/status.h"

namespace spvfit {

struct Input {
  // The argument as typed, joined with the path below it.
  std::string path;
  // That path below a directory; the file's own name for a file.
  std::string relative_path;
  uint64_t size = 0;
};

// A directory gives its .spv and .spvasm files, at any depth; a file is taken whatever its name.
// Fails if a path cannot be opened or nothing is found.
StatusOr<std::vector<Input>> FindInputs(std::span<const std::string> arguments);

}  // namespace spvfit
