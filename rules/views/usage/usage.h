#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rules/needs/module_needs.h"

namespace spvfit {

// By the limit's name; empty where the amount cannot be folded.
using Usage = std::map<std::string, std::optional<int64_t>>;

// For each of the module's entry points, the most that any variant asks of each limit.
std::vector<Usage> UsageOf(const ModuleNeeds& needs);
// Likewise for the part of a kernel module that no entry point reaches.
Usage LibraryUsageOf(const ModuleNeeds& needs);

}  // namespace spvfit
