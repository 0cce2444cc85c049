#pragma once

#include <span>

#include "profiles/target.h"
#include "support/status.h"

namespace spvfit::cl {

// A section that offers no more than any of some OpenCL targets does. There must be at least one.
StatusOr<OpenClProfile> Common(std::span<const Target> targets);

}  // namespace spvfit::cl
