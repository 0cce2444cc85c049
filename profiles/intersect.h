#pragma once

#include <span>

#include "profiles/profile.h"
#include "profiles/target.h"
#include "support/status.h"

namespace spvfit {

// A profile that a module fits only if it fits each of the targets. There must be at least one.
StatusOr<Profile> Intersect(std::span<const Target> targets);

}  // namespace spvfit
