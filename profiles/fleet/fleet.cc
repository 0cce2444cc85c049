#include "profiles/fleet/fleet.h"

#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "profiles/builtin/builtin_fleets.h"
#include "profiles/builtin/stored_fleet.h"
#include "profiles/fleet/device.h"
#include "profiles/fleet/folder.h"

namespace spvfit {
namespace {

absl::StatusOr<Fleet> LoadBuiltin(const BuiltinFleet& builtin) {
  SPVFIT_ASSIGN_OR_RETURN(std::vector<Profile> profiles, ReadStoredProfiles(builtin.text));
  SPVFIT_ASSIGN_OR_RETURN(std::vector<Device> devices, BuiltInDevices(builtin));
  for (const Device& device : devices) {
    std::string& name = profiles.at(device.target).name;
    if (name.empty()) name = device.name;
  }
  std::vector<Target> targets;
  targets.reserve(profiles.size());
  for (Profile& profile : profiles) targets.emplace_back(std::move(profile));
  return Fleet{.name = std::string(builtin.name),
               .devices = std::move(devices),
               .targets = std::move(targets),
               .description =
                   "Known models up to May 2025, each with the newest report that a "
                   "volunteer sent: not installs, and enthusiasts' devices are "
                   "over-represented.",
               .credit = std::string(kFleetCredit)};
}

}  // namespace

std::span<const std::string_view> BuiltInFleetNames() {
  static const auto kNames = [] {
    std::vector<std::string_view> names;
    for (const BuiltinFleet& fleet : BuiltinFleets()) names.push_back(fleet.name);
    return names;
  }();
  return kNames;
}

absl::StatusOr<Fleet> LoadFleet(const std::string& name_or_folder, const FileSystem& files,
                                size_t jobs) {
  for (const BuiltinFleet& builtin : BuiltinFleets()) {
    if (absl::EqualsIgnoreCase(builtin.name, name_or_folder)) return LoadBuiltin(builtin);
  }
  const absl::StatusOr<FileInfo> info = files.Stat(name_or_folder);
  if (!info.ok() && !absl::IsNotFound(info.status())) return info.status();
  if (!info.ok() || info->kind != FileInfo::kDirectory) {
    return Invalid("'", name_or_folder, "' is neither a folder of dumps nor a built-in fleet (",
                   absl::StrJoin(BuiltInFleetNames(), ", "), ")");
  }
  return LoadFleetFolder(name_or_folder, files, jobs);
}

}  // namespace spvfit
