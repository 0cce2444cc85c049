#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spvfit {

// For bytes that are not a module: what they seem to be instead, and what the user can do.
std::optional<std::string> NameNearMiss(std::string_view bytes);

}  // namespace spvfit
