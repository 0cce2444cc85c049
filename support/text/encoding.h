#pragma once

#include <string>
#include <string_view>

#include "support/text/errors.h"

namespace spvfit {

// UTF-8 text, less the mark that some editors put at its start.
std::string_view WithoutByteOrderMark(std::string_view text);

// Whether text is in UTF-16 or UTF-32, as told by its first bytes (YAML 1.2, section 5.2).
bool IsWideText(std::string_view bytes);

// A text file's content in UTF-8, with no byte-order mark. Text that is not wide is taken as it is,
// valid or not. `file` is for the error.
absl::StatusOr<std::string> DecodeText(std::string_view bytes, std::string_view file);

}  // namespace spvfit
