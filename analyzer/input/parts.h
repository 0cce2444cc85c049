// Finds the modules in files that hold other things too.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spvfit {

// Each part is a view of the input.
using Parts = std::vector<std::string_view>;

// Binary modules at any alignment, in either byte order. A module that is cut short is still
// returned, so that loading it reports the damage.
Parts FindEmbedded(std::string_view bytes);

// The lists of numbers in C, C++ or Rust text that start with SPIR-V's magic number, as words or
// bytes.
Parts FindArrays(std::string_view text);
// The bytes of a list that FindArrays() found; empty if a number is too large for its element.
std::optional<std::string> DecodeArray(std::string_view list);

// Assembly text, cut before the comments that lead each further module.
Parts SplitAssembly(std::string_view text);

}  // namespace spvfit
