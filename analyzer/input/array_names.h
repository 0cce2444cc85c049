#pragma once

#include <string_view>
#include <vector>

#include "analyzer/input/parts.h"

namespace spvfit {

// For each part of C, C++ or Rust text, the variable or macro that it is the value of, or lies
// within the value of. A name is a view of the text, and empty if there is none.
std::vector<std::string_view> NamesOfArrays(std::string_view text, const Parts& parts);

}  // namespace spvfit
