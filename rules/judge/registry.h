#pragma once

#include <span>
#include <string_view>

#include "absl/status/statusor.h"
#include "rules/findings/rule.h"

namespace spvfit {

// In the order in which they report.
std::span<const Rule* const> AllRules();

// Fails with the nearest name.
absl::StatusOr<const Rule*> FindRule(std::string_view name);

}  // namespace spvfit
