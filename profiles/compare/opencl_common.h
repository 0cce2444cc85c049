#pragma once

#include <span>

#include "profiles/model/target.h"
#include "support/text/errors.h"

namespace spvfit::cl {

// The `opencl:` section that offers only what all the targets do. `targets` must not be empty.
absl::StatusOr<OpenClProfile> Common(std::span<const Target> targets);

}  // namespace spvfit::cl
