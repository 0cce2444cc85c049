#pragma once

#include <cstddef>
#include <string_view>

#include "spvfit/sources/compilation.h"

namespace spvfit {

// How many lines of a compiler's output an error keeps.
inline constexpr size_t kMostNotes = 20;

// Reads "FILE:LINE: MESSAGE", in which a column may follow the line. Any other text is all message.
CompileError ErrorAt(std::string_view text);

}  // namespace spvfit
