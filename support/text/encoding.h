#pragma once

#include <string_view>

namespace spvfit {

// UTF-8 text, less the mark that some editors put at its start.
std::string_view WithoutByteOrderMark(std::string_view text);

}  // namespace spvfit
