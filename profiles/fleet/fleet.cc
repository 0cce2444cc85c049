#include "profiles/fleet/fleet.h"

#include <optional>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "profiles/builtin/builtin_fleets.h"
#include "profiles/builtin/stored_fleet.h"
#include "profiles/fleet/device.h"
#include "profiles/fleet/folder.h"
#include "support/os/threads.h"

namespace spvfit {
namespace {

std::vector<Target> Resolve(std::vector<Profile> profiles, size_t jobs) {
  // Starting a thread takes about as long as this many targets do.
  constexpr size_t kWorthAThread = 100;
  std::vector<std::optional<Target>> slots(profiles.size());
  ParallelFor(profiles.size(), JobsFor(1 + (profiles.size() / kWorthAThread), jobs),
              [&](size_t i) { slots[i].emplace(std::move(profiles[i])); });
  std::vector<Target> targets;
  targets.reserve(slots.size());
  for (std::optional<Target>& slot : slots) targets.push_back(*std::move(slot));
  return targets;
}

absl::StatusOr<Fleet> LoadBuiltin(const BuiltinFleet& builtin, size_t jobs) {
  SPVFIT_ASSIGN_OR_RETURN(std::vector<Profile> profiles, ReadStoredProfiles(builtin.text));
  SPVFIT_ASSIGN_OR_RETURN(std::vector<Device> devices, BuiltInDevices(builtin));
  for (const Device& device : devices) {
    std::string& name = profiles.at(device.target).name;
    if (name.empty()) name = device.name;
  }
  return Fleet{.name = std::string(builtin.name),
               .devices = std::move(devices),
               .targets = Resolve(std::move(profiles), jobs),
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
    if (absl::EqualsIgnoreCase(builtin.name, name_or_folder)) return LoadBuiltin(builtin, jobs);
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
