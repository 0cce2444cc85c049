#include "spvfit/engine/targets.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "profiles/load/load.h"

namespace spvfit {

absl::StatusOr<std::vector<Target>> LoadNamedTargets(std::span<const std::string> references,
                                                     const std::string& directory,
                                                     const FileSystem& files) {
  std::vector<std::pair<std::string, Profile>> loaded;
  absl::flat_hash_map<std::string, std::vector<size_t>> namesakes;
  for (const std::string& reference : references) {
    SPVFIT_ASSIGN_OR_RETURN(Profile profile,
                            LoadProfile(reference, directory, std::nullopt, files));
    std::vector<size_t>& earlier = namesakes[profile.name];
    if (std::ranges::any_of(earlier, [&](size_t i) { return loaded[i].second == profile; }))
      continue;
    earlier.push_back(loaded.size());
    loaded.emplace_back(reference, std::move(profile));
  }

  std::vector<Target> targets;
  targets.reserve(loaded.size());
  absl::flat_hash_set<std::string> names;
  for (auto& [reference, profile] : loaded) {
    if (namesakes[profile.name].size() > 1) profile.name = reference;
    if (!names.insert(profile.name).second) {
      return Invalid("two different profiles are named '", profile.name, "'; give ", reference,
                     " a `name` of its own");
    }
    targets.emplace_back(std::move(profile));
  }
  return targets;
}

}  // namespace spvfit
