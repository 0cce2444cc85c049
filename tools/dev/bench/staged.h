#pragma once

#include <span>
#include <string>

namespace spvfit {

// A table of how long `check --staged` takes on ten of the modules, by the size of the repository.
std::string TimeStaged(const std::string& program, std::span<const std::string> modules);

}  // namespace spvfit
