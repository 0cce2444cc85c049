// Describes the devices of a fleet.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "profiles/builtin/builtin_fleets.h"
#include "profiles/fleet/fleet.h"
#include "profiles/import/dump.h"
#include "support/text/errors.h"

namespace spvfit {

// All but the name, the source and the target.
Device DescribeDevice(std::string gpu, std::optional<uint32_t> vendor_id, DumpOrigin origin);

absl::StatusOr<std::vector<Device>> BuiltInDevices(const BuiltinFleet& fleet);

}  // namespace spvfit
