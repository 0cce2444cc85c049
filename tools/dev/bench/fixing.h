#pragma once

#include <string>

namespace spvfit {

// Prints a table of the cost of `fix`, and of `check`'s advice about it, on a folder of modules.
void BenchFixing(const std::string& program, const std::string& directory);

}  // namespace spvfit
