#pragma once

#include <span>
#include <string>
#include <string_view>

#include "profiles/builtin/stored_fleet.h"
#include "profiles/import/dump.h"
#include "profiles/model/profile.h"
#include "support/text/errors.h"

namespace spvfit {

// One of the files in builtin/fleets/, compiled into the program.
struct BuiltinFleet {
  std::string_view name;
  std::string_view text;
};

std::span<const BuiltinFleet> BuiltinFleets();

inline constexpr std::string_view kFleetCredit =
    "Sascha Willems's Vulkan Hardware Database, vulkan.gpuinfo.org (CC BY 4.0)";

// Such as "Google Pixel 8". The GPU stands in for a model that is not known.
std::string ModelOf(const DumpOrigin& origin, std::string_view gpu);

// Such as "google-pixel-8-33412". The report's number makes it unique, and ties it to one driver.
std::string NameOf(const StoredDevice& device);

// The profile of a built-in fleet's device. A NotFound status if no device has the name.
absl::StatusOr<Profile> LoadFleetDevice(std::string_view name);

}  // namespace spvfit
