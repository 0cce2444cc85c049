// Finds the modules in files that hold other things too.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/text/errors.h"

namespace spvfit {

// Each part is a view of the input.
using Parts = std::vector<std::string_view>;

// Binary modules at any alignment, in either byte order. A module that is cut short is still
// returned, so that loading it reports the damage.
Parts FindEmbedded(std::string_view bytes);

// The modules that C, C++ or Rust text holds in lists of words or bytes. A module written in a
// way that cannot be read is still returned, so that decoding it reports the cause.
Parts FindArrays(std::string_view text);
// The bytes of a module that FindArrays() found.
absl::StatusOr<std::string> DecodeArray(std::string_view list);

// Assembly text, cut before the comments that lead each further module.
Parts SplitAssembly(std::string_view text);

}  // namespace spvfit
