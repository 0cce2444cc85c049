#pragma once

#include <span>
#include <string>

#include "spvfit/engine/project.h"

namespace spvfit {

// Fails if one of `outputs` would replace another, a setting or a file that was found.
absl::Status CheckOutputs(const Project& project, std::span<const std::string> outputs,
                          const Found& found);

}  // namespace spvfit
