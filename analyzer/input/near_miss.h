#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spvfit {

// What bytes that failed to load are instead, and what to do, where that can be told.
std::optional<std::string> NameNearMiss(std::string_view bytes);

}  // namespace spvfit
