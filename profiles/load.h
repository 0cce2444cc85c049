#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "profiles/profile.h"
#include "support/status.h"

namespace spvfit {

inline constexpr size_t kMaxProfileBytes = size_t{16} << 20;
inline constexpr size_t kMaxExtendsDepth = 32;

// Loads a built-in profile by name, or else a file. A relative path starts from `directory`.
StatusOr<Profile> LoadProfile(const std::string& reference, const std::string& directory = "");

// Reads YAML as if it were the content of `file`.
StatusOr<Profile> ParseProfile(std::string_view yaml, const std::string& file);

}  // namespace spvfit
