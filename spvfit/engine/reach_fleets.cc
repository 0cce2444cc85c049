#include "spvfit/engine/reach_fleets.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "absl/strings/match.h"
#include "profiles/fleet/weights.h"
#include "support/files/paths.h"
#include "support/text/errors.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

struct Wanted {
  // A built-in fleet's name, or a folder from the working directory.
  std::string name;
  bool is_built_in = false;
  // Only the configuration names it.
  bool is_configured = false;
  std::optional<double> least_share;
  bool has_own_option = false;

  bool IsSame(const Wanted& other) const {
    return is_built_in == other.is_built_in && AbsolutePath(name) == AbsolutePath(other.name);
  }
};

Wanted Named(const std::string& name) {
  for (const std::string_view built_in : BuiltInFleetNames()) {
    if (absl::EqualsIgnoreCase(name, built_in)) return {std::string(built_in), true};
  }
  return {name};
}

class WantedFleets {
 public:
  explicit WantedFleets(std::span<const std::string> names) : are_chosen_(!names.empty()) {
    for (const std::string& name : names) Add(Named(name));
    if (are_chosen_) return;
    for (const std::string_view name : BuiltInFleetNames()) Add({std::string(name), true});
  }

  void AddGates(const Config& config) {
    for (const auto& [name, share] : config.reach) {
      Wanted wanted = Named(name);
      if (!wanted.is_built_in) wanted.name = NormalPath(FollowPath(config.directory(), name));
      wanted.is_configured = true;
      if (!are_chosen_ || Find(wanted) != all_.end()) Add(wanted).least_share = share;
    }
  }

  // A share for one fleet outranks a share for all, whatever their order.
  absl::Status AddGates(std::span<const std::string> options) {
    std::optional<double> of_all;
    for (const std::string& option : options) {
      const size_t equals = option.rfind('=');
      const std::optional<double> share = ParseShare(option.substr(equals + 1));
      if (!share) return Invalid("--min ", option, ": expected a share from 0 to 100");
      if (equals == std::string::npos) {
        of_all = share;
        continue;
      }
      Wanted& wanted = Add(Named(option.substr(0, equals)));
      wanted.least_share = share;
      wanted.has_own_option = true;
    }
    for (Wanted& wanted : all_) {
      if (of_all && !wanted.has_own_option) wanted.least_share = of_all;
    }
    return absl::OkStatus();
  }

  std::vector<Wanted> Finish(bool only_gated) && {
    std::erase_if(all_, [&](const Wanted& it) { return only_gated && !it.least_share; });
    return std::move(all_);
  }

 private:
  std::vector<Wanted>::iterator Find(const Wanted& wanted) {
    return std::ranges::find_if(all_, [&](const Wanted& it) { return it.IsSame(wanted); });
  }
  Wanted& Add(const Wanted& wanted) {
    const auto known = Find(wanted);
    return known != all_.end() ? *known : all_.emplace_back(wanted);
  }

  bool are_chosen_;
  std::vector<Wanted> all_;
};

// A variant finds its devices by their targets' names, so a device that one names cannot share a
// target. `reference` is as the configuration has it.
void SingleOut(const std::string& reference, const Config& config, Fleet& fleet) {
  const std::string file = AbsolutePath(FollowPath(config.directory(), reference));
  const auto device = std::ranges::find_if(fleet.devices, [&](const Device& it) {
    return fleet.credit.empty() ? AbsolutePath(it.source) == file : it.name == reference;
  });
  if (device == fleet.devices.end()) return;
  const size_t shared = std::exchange(device->target, fleet.targets.size());
  const auto named = [&](const std::string& name) {
    Profile profile = fleet.targets[shared].profile();
    profile.name = name;
    return Target(std::move(profile));
  };
  fleet.targets.push_back(named(reference));
  const auto other = std::ranges::find(fleet.devices, shared, &Device::target);
  if (other != fleet.devices.end()) fleet.targets[shared] = named(other->name);
}

void SingleOutNamedDevices(const Config& config, Fleet& fleet) {
  std::set<std::string> references;
  for (const ConfiguredVariant& variant : config.variants) {
    if (variant.named)
      references.insert(variant.named->profiles.begin(), variant.named->profiles.end());
  }
  for (const std::string& reference : references) SingleOut(reference, config, fleet);
}

double WeightOf(const Fleet& fleet) {
  double weight = 0;
  for (const Device& device : fleet.devices) weight += device.weight;
  return weight;
}

// Returns the names that match no device.
absl::StatusOr<std::vector<std::string>> Weigh(std::span<Fleet> fleets, const std::string& file,
                                               const FileSystem& files) {
  SPVFIT_ASSIGN_OR_RETURN(const std::vector<WeightRow> rows, LoadWeights(file, files));
  std::vector<std::string> unmatched;
  for (WeightRow& row : ApplyWeights(rows, fleets)) unmatched.push_back(std::move(row.name));
  if (std::ranges::none_of(fleets, [](const Fleet& it) { return WeightOf(it) > 0; })) {
    return Invalid(
        file, ": no row gives any weight to a device of these fleets",
        unmatched.empty() ? "" : absl::StrCat("; the first is '", unmatched.front(), "'"));
  }
  if (!std::ranges::all_of(fleets, [](const Fleet& it) { return std::isfinite(WeightOf(it)); }))
    return Invalid(file, ": the weights are too large to add up");
  return unmatched;
}

}  // namespace

absl::Status LoadFleets(const ReachRequest& request, const Project& project,
                        const FileSystem& files, size_t jobs, ReachRun& run) {
  WantedFleets wanted_fleets(request.fleets);
  wanted_fleets.AddGates(project.config());
  SPVFIT_RETURN_IF_ERROR(wanted_fleets.AddGates(request.least_shares));
  const std::vector<Wanted> all = std::move(wanted_fleets).Finish(request.only_gated);
  if (all.empty()) return absl::OkStatus();
  std::vector<Fleet> fleets;
  for (const Wanted& wanted : all) {
    auto fleet = LoadFleet(wanted.name, wanted.is_configured ? project.files() : files, jobs);
    if (!fleet.ok() && wanted.is_configured)
      return Invalid(project.config().file, ": reach: ", fleet.status().message());
    SPVFIT_ASSIGN_OR_RETURN(fleets.emplace_back(), std::move(fleet));
    SingleOutNamedDevices(project.config(), fleets.back());
  }
  if (request.weights) {
    SPVFIT_ASSIGN_OR_RETURN(run.unmatched_weights, Weigh(fleets, *request.weights, files));
  }
  for (size_t i = 0; i < all.size(); ++i) {
    FleetReach& reach = run.fleets.emplace_back(std::move(fleets[i]));
    reach.least_share = all[i].least_share;
    reach.is_weighted = request.weights && WeightOf(reach.fleet) > 0;
    // A table of one platform's installs says nothing of the other fleets.
    if (!reach.is_weighted) {
      for (Device& device : reach.fleet.devices) device.weight = 1;
    }
  }
  return absl::OkStatus();
}

}  // namespace spvfit
