// What the rules about limits share.
#pragma once

#include <cstdint>
#include <optional>

#include "rules/lint/rule.h"

namespace spvfit {

// The target's value of a need's limit; empty if the target does not bound it.
std::optional<int64_t> Allowed(const FitFacts& facts, const LimitNeed& need);

// A finding about a limit, with its arithmetic and the defaults that it rests on. `verb` is "uses",
// say.
Finding LimitFinding(const FitFacts& facts, const LimitNeed& need, std::string_view verb,
                     Amount amount, int64_t allowed);

}  // namespace spvfit
