#include "profiles/fleet/folder.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "profiles/fleet/device.h"
#include "profiles/load/load.h"
#include "profiles/yaml/writer.h"
#include "support/files/paths.h"
#include "support/os/threads.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// A file to read, or a place that could not be looked into.
struct Candidate {
  std::string path;
  absl::Status status;
};

std::vector<Candidate> FindCandidates(const std::string& root, const FileSystem& files) {
  std::vector<Candidate> found;
  // Links may lead to one folder twice, or in a circle.
  absl::flat_hash_set<std::string> visited;
  std::vector<std::string> folders = {root};
  for (size_t next = 0; next < folders.size(); ++next) {
    const std::string folder = folders[next];
    if (!visited.insert(files.Resolve(folder).value_or(folder)).second) continue;
    auto entries = files.List(folder);
    if (!entries.ok()) {
      found.push_back({folder, entries.status()});
      continue;
    }
    std::ranges::sort(*entries, {}, &DirectoryEntry::name);
    for (const DirectoryEntry& entry : *entries) {
      std::string path = JoinPath(folder, entry.name);
      if (entry.kind == FileInfo::kFile) {
        found.push_back({std::move(path)});
      } else if (entry.kind != FileInfo::kDirectory) {
        found.push_back({path, Invalid(path, " is not a regular file")});
      } else if (!entry.name.starts_with('.')) {
        folders.push_back(std::move(path));
      }
    }
  }
  std::ranges::sort(found, {}, &Candidate::path);
  return found;
}

struct ReadDump {
  LoadedDevice device;
  Digest offers;
};

absl::StatusOr<ReadDump> Read(const Candidate& candidate, const FileSystem& files) {
  SPVFIT_RETURN_IF_ERROR(candidate.status);
  SPVFIT_ASSIGN_OR_RETURN(LoadedDevice device, LoadDeviceFile(candidate.path, files));
  const Digest offers = DigestOfOffers(device.profile);
  return ReadDump{std::move(device), offers};
}

class FleetBuilder {
 public:
  explicit FleetBuilder(const std::string& folder)
      : fleet_{.name = folder,
               .description =
                   "One device for each dump in the folder, which is not a count of installs."} {}

  void Add(const std::string& path, absl::StatusOr<ReadDump> dump) {
    if (!dump.ok()) {
      fleet_.bad_dumps.push_back({path, std::string(dump.status().message())});
      return;
    }
    auto& [profile, origin] = dump->device;
    Device& device = fleet_.devices.emplace_back(
        DescribeDevice(std::exchange(profile.name, path), profile.vendor_id, std::move(origin)));
    device.name = device.source = path;
    const auto [known, is_new] = targets_.try_emplace(dump->offers, fleet_.targets.size());
    device.target = known->second;
    if (is_new) fleet_.targets.emplace_back(std::move(profile));
  }

  absl::StatusOr<Fleet> Finish() && {
    if (!fleet_.devices.empty()) return std::move(fleet_);
    if (fleet_.bad_dumps.empty()) return Invalid(fleet_.name, " holds no dumps");
    return Invalid(fleet_.name, " holds ", Counted(std::ssize(fleet_.bad_dumps), "bad dump"),
                   " and no good one: ", fleet_.bad_dumps.front().cause);
  }

 private:
  Fleet fleet_;
  absl::flat_hash_map<Digest, size_t> targets_;
};

}  // namespace

Profile Anonymous(Profile profile) {
  profile.name = profile.description = "";
  profile.vendor_id = profile.device_id = std::nullopt;
  profile.device_type = DeviceType::kUnknown;
  return profile;
}

Digest DigestOfOffers(const Profile& profile) {
  // YAML holds all of a profile, but is slow to write, so the long lists are taken out as bytes.
  Profile rest = Anonymous(profile);
  std::string bytes;
  const auto take = [&](auto& set) {
    const auto bits = std::bit_cast<std::array<char, sizeof set>>(std::exchange(set, {}));
    bytes.append(bits.data(), bits.size());
  };
  if (rest.vulkan) {
    take(rest.vulkan->extensions);
    take(rest.vulkan->features);
    take(rest.vulkan->unknown_features);
    take(rest.vulkan->unknown_properties);
    take(rest.vulkan->formats);
  }
  for (const auto& [property, value] : std::exchange(rest.limits, {}))
    absl::StrAppend(&bytes, static_cast<int>(property), "=", value, " ");
  return Combined(DigestOf(bytes), DigestOf(ToYaml(rest)));
}

absl::StatusOr<Fleet> LoadFleetFolder(const std::string& folder, const FileSystem& files,
                                      size_t jobs) {
  // Bounds the memory that profiles take before those that repeat are dropped.
  constexpr size_t kBatch = 1024;
  const std::vector<Candidate> candidates = FindCandidates(folder, files);
  FleetBuilder builder(folder);
  for (size_t first = 0; first < candidates.size(); first += kBatch) {
    std::vector<absl::StatusOr<ReadDump>> dumps(std::min(kBatch, candidates.size() - first));
    ParallelFor(dumps.size(), jobs,
                [&](size_t i) { dumps[i] = Read(candidates[first + i], files); });
    for (size_t i = 0; i < dumps.size(); ++i)
      builder.Add(candidates[first + i].path, std::move(dumps[i]));
  }
  return std::move(builder).Finish();
}

}  // namespace spvfit
