#pragma once

#include "profiles/import/dump.h"

namespace spvfit {

// Imports a report that vulkan.gpuinfo.org offers for download.
absl::StatusOr<Profile> ImportGpuinfoReport(const Dump& dump);

}  // namespace spvfit
