#include "profiles/builtin/builtin_fleets.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "profiles/builtin/device_words.h"

namespace spvfit {
namespace {

absl::StatusOr<Profile> ProfileOf(const StoredDevice& device, std::string_view text) {
  SPVFIT_ASSIGN_OR_RETURN(std::vector<Profile> profiles, ReadStoredProfiles(text));
  Profile profile = std::move(profiles.at(device.profile));
  profile.name = NameOf(device);
  const std::string model = ModelOf(device.origin, device.gpu);
  profile.description =
      absl::StrCat(model, model != device.gpu ? ", " + device.gpu : "", ", driver ",
                   device.origin.driver, ". Report ", device.report, " in ", kFleetCredit);
  profile.vendor_id = device.vendor_id;
  profile.device_id = device.device_id;
  profile.device_type = device.type;
  return profile;
}

}  // namespace

std::span<const BuiltinFleet> BuiltinFleets() {
  using std::string_view_literals::operator""sv;
  static constexpr auto kFleets = std::to_array<BuiltinFleet>({
#include "profiles/builtin/fleets.inc"
  });
  return kFleets;
}

std::string ModelOf(const DumpOrigin& origin, std::string_view gpu) {
  if (origin.product.empty()) return std::string(gpu);
  const bool is_whole =
      origin.maker == "unknown" || absl::StartsWithIgnoreCase(origin.product, origin.maker);
  return is_whole ? origin.product : absl::StrCat(origin.maker, " ", origin.product);
}

std::string NameOf(const StoredDevice& device) {
  std::string name = DeviceWords(ModelOf(device.origin, device.gpu));
  std::erase_if(name, [](unsigned char it) { return it > '~'; });
  name = DeviceWords(name);
  std::ranges::replace(name, ' ', '-');
  absl::StrAppend(&name, name.empty() ? "device-" : "-", device.report);
  return name;
}

absl::StatusOr<Profile> LoadFleetDevice(std::string_view name) {
  uint32_t report = 0;
  if (!absl::SimpleAtoi(name.substr(name.rfind('-') + 1), &report)) return NotFound(name);
  for (const BuiltinFleet& fleet : BuiltinFleets()) {
    SPVFIT_ASSIGN_OR_RETURN(const std::vector<StoredDevice> devices, ReadStoredDevices(fleet.text));
    const auto device = std::ranges::find(devices, report, &StoredDevice::report);
    if (device != devices.end() && absl::EqualsIgnoreCase(NameOf(*device), name))
      return ProfileOf(*device, fleet.text);
  }
  return NotFound(name);
}

}  // namespace spvfit
