#pragma once

#include <span>

#include "profiles/model/target.h"
#include "support/text/errors.h"

namespace spvfit::cl {

// A section that offers no more than any of some OpenCL targets does. There must be at least one.
absl::StatusOr<OpenClProfile> Common(std::span<const Target> targets);

}  // namespace spvfit::cl
