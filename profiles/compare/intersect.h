#pragma once

#include <span>

#include "profiles/model/profile.h"
#include "profiles/model/target.h"
#include "support/text/errors.h"

namespace spvfit {

// A profile that a module fits only if it fits each of the targets. There must be at least one.
absl::StatusOr<Profile> Intersect(std::span<const Target> targets);

}  // namespace spvfit
