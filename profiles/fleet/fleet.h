// Many devices, read together so that a project can be judged on all of them.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/model/target.h"
#include "support/files/file_system.h"
#include "support/text/errors.h"

namespace spvfit {

struct Device {
  // What --profile takes: a name that is built in, or the path of a dump.
  std::string name;
  // Such as "Google Pixel 8". The same as `gpu` where the source names no model.
  std::string model;
  std::string gpu;
  // The maker of the GPU.
  std::string vendor;
  // The driver's version; empty if the source does not say.
  std::string driver;
  // The dump's path, or the report's number.
  std::string source;
  // The position in Fleet::targets.
  size_t target = 0;
  // How much the device counts for, such as its number of installs.
  double weight = 1;
  // The model without its maker, such as "Pixel 8"; empty where the source names no model.
  std::string product;

  friend bool operator==(const Device&, const Device&) = default;
};

// A file in a fleet's folder that could not be read as a device.
struct BadDump {
  std::string path;
  // A whole message, which names the file.
  std::string cause;

  friend bool operator==(const BadDump&, const BadDump&) = default;
};

struct Fleet {
  // The name of a built-in fleet, or the folder as it was given.
  std::string name;
  std::vector<Device> devices;
  // Devices that offer the same share a target, which is named after the first of them.
  std::vector<Target> targets;
  std::vector<BadDump> bad_dumps;
  // One sentence on what the fleet is and is not.
  std::string description;
  // Whose data the fleet is made from, and under what licence; empty for a folder.
  std::string credit;
};

// android, windows, linux, macos and ios.
std::span<const std::string_view> BuiltInFleetNames();

// Loads a built-in fleet by name, or else every file under a folder. A folder with no device in it
// is an error. `jobs` of zero asks for one thread for each core.
absl::StatusOr<Fleet> LoadFleet(const std::string& name_or_folder, const FileSystem& files = Disk(),
                                size_t jobs = 0);

}  // namespace spvfit
