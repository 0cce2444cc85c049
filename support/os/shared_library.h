#pragma once

#include <string_view>

#include "support/text/errors.h"

namespace spvfit {

// Loads one of spvfit's own libraries, which then stays, and finds a function in it. `library` has
// neither the "lib" nor the suffix. It is sought where the libraries that spvfit links are.
absl::StatusOr<void*> LoadFunction(std::string_view library, const char* function);

}  // namespace spvfit
