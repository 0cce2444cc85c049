#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spvfit {

// What text that is neither a profile nor a dump is instead, and what to do, where that can be
// told.
std::optional<std::string> NameDumpNearMiss(std::string_view text);

}  // namespace spvfit
