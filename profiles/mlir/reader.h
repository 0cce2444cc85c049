// A `#spirv.target_env` attribute as a profile, alone in a file or within MLIR's text.
#pragma once

#include <cstddef>
#include <string_view>

#include "profiles/import/dump.h"

namespace spvfit {

// How deep the brackets of MLIR's text may nest, and how many attributes it may hold.
inline constexpr size_t kMaxMlirDepth = 1024;
inline constexpr size_t kMaxMlirTargets = 10000;

// Whether a file is meant as MLIR, by its name or else by its content.
bool IsMlir(std::string_view file, std::string_view text);

// An attribute is chosen by the name of its alias, or of the symbol that it is attached to, or else
// as "line-N". Attributes that all say the same need no choice.
absl::StatusOr<Profile> ImportMlir(const Dump& dump);

}  // namespace spvfit
