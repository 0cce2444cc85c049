#pragma once

#include "profiles/import/dump.h"

namespace spvfit {

// Imports Vulkan Profiles JSON, which is also what `vulkaninfo --json` writes.
absl::StatusOr<Profile> ImportVulkanProfiles(const Dump& dump);

}  // namespace spvfit
