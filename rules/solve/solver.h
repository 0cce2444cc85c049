// Chooses the fewest capabilities or extensions that meet a collection of any-of lists.
#pragma once

#include <span>

#include "analyzer/grammar/sets.h"

namespace spvfit {

// Returns the members of the one-item lists, and as few more as meet the other lists, where a
// capability also meets a list through those that it implies. The search is exact. Among equally
// small answers it prefers the one that makes more earlier choices redundant, then the one that
// implies least, then earlier alternatives. Members that others imply are left in.
CapabilitySet Solve(std::span<const AnyOf<Capability>> lists);
ExtensionSet Solve(std::span<const AnyOf<Extension>> lists);

}  // namespace spvfit
