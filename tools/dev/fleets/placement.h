#pragma once

#include <string>
#include <string_view>

#include "profiles/builtin/stored_fleet.h"

namespace spvfit {

// What tells whether a report is of a shipping device.
struct Report {
  // The name of the folder that holds the report, such as "android".
  std::string folder;
  StoredDevice device;
  // VkPhysicalDeviceDriverProperties::driverName, which old drivers lack.
  std::string driver_name;
  // The name of the operating system.
  std::string system;
};

// The fleet that a report belongs in, if in any.
std::string_view FleetOf(const Report& report);

// Why a report is in no fleet; empty if it is of a shipping device.
std::string_view ExclusionOf(const Report& report);

}  // namespace spvfit
