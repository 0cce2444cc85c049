#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "rules/extract/specialization.h"
#include "rules/solve/analysis.h"

namespace spvfit {

// By the limit's name; empty where the amount cannot be folded.
using Usage = std::map<std::string, std::optional<int64_t>>;

// For each entry point of the analysis, the most that any variant asks of each limit.
std::vector<Usage> MeasureUsage(const Analysis& analysis, std::span<const Variant> variants);

}  // namespace spvfit
