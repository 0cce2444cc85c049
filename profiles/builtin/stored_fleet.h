// The text in which a built-in fleet is kept. It is by names, so that its meaning does not depend
// on the order of vk.xml, and each profile is given as its changes from an earlier one, so that it
// is small and quick to read. After the comments, each line has fields that tabs separate:
//
//   registry  what vk.xml held when the reports were imported
//   profile   the earlier profile's position or "-", the minor version of Vulkan, the changes to
//             each set (+NAME -NAME), and the changes to the limits (NAME=VALUE -NAME)
//   device    the members of StoredDevice
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/import/dump.h"
#include "profiles/model/profile.h"
#include "support/text/errors.h"

namespace spvfit {

struct StoredDevice {
  // The number of its report in the Vulkan Hardware Database.
  uint32_t report = 0;
  // The position among the fleet's profiles.
  size_t profile = 0;
  uint32_t vendor_id = 0;
  uint32_t device_id = 0;
  DeviceType type = DeviceType::kUnknown;
  std::string gpu;
  DumpOrigin origin;

  friend bool operator==(const StoredDevice&, const StoredDevice&) = default;
};

absl::StatusOr<std::vector<StoredDevice>> ReadStoredDevices(std::string_view text);
// Each has only a `vulkan` section, with no cooperative shapes, and limits.
absl::StatusOr<std::vector<Profile>> ReadStoredProfiles(std::string_view text);

// Of each profile, keeps only what ReadStoredProfiles gives. No text may hold a tab or a line
// break.
std::string StoredFleetText(std::span<const Profile> profiles,
                            std::span<const StoredDevice> devices);

}  // namespace spvfit
