#pragma once

#include <filesystem>

namespace spvfit {

// Prints what the script of a spvfit_test of 1,000 modules adds to the program's own time, and how
// often it starts the program. `runfiles` is the workspace's folder in the benchmark's runfiles.
void BenchBazelRule(const std::filesystem::path& runfiles);

}  // namespace spvfit
