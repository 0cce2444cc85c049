#pragma once

#include <cstddef>
#include <span>

#include "absl/functional/function_ref.h"
#include "rules/tiers/tiers.h"

namespace spvfit {

// The finding for a target that no choice of a set is known to fit, with a note on each choice.
// `findings_of` gives a unit's findings.
Finding NoAlternative(const Tiers& tiers, const Alternatives& set, Verdict verdict,
                      std::span<const Target> targets, size_t target,
                      absl::FunctionRef<const Findings&(size_t unit)> findings_of);

}  // namespace spvfit
