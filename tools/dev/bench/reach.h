#pragma once

#include <span>
#include <string>

namespace spvfit {

// Prints what `reach` costs, beside its goals. `files` are modules in one directory, by size.
void BenchReach(const std::string& program, std::span<const std::string> files);

}  // namespace spvfit
