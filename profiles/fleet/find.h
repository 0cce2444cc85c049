#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/fleet/fleet.h"
#include "support/text/errors.h"

namespace spvfit {

struct FoundDevice {
  std::string_view fleet;
  Device device;
};

// The built-in fleets' devices that have each of the words, in any case, at the start of a word of
// their model, GPU, vendor or fleet. A number must be whole, so that 8 finds "8a" but not "865";
// it may also be the report's. They come by fleet, and then by name.
absl::StatusOr<std::vector<FoundDevice>> FindDevices(std::span<const std::string> words);

}  // namespace spvfit
