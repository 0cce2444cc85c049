#pragma once

#include <span>
#include <string_view>

namespace spvfit {

// One of the files in builtin/, compiled into the program.
struct BuiltinProfile {
  std::string_view name;
  std::string_view yaml;
};

std::span<const BuiltinProfile> BuiltinProfiles();

}  // namespace spvfit
