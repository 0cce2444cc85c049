// What `reach` returns.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "profiles/fleet/fleet.h"
#include "rules/reach/survey.h"
#include "spvfit/results/results.h"

namespace spvfit {

// How some devices fare.
struct Tally {
  size_t fits = 0;
  size_t unknown = 0;
  size_t does_not_fit = 0;
  // Of those that fit, and of the others.
  double weight_in = 0;
  double weight_out = 0;

  void Add(Verdict verdict, double weight) {
    if (verdict == Verdict::kFits) {
      ++fits;
      weight_in += weight;
    } else {
      ++(verdict == Verdict::kUnknown ? unknown : does_not_fit);
      weight_out += weight;
    }
  }

  Tally& operator+=(const Tally& other) {
    fits += other.fits;
    unknown += other.unknown;
    does_not_fit += other.does_not_fit;
    weight_in += other.weight_in;
    weight_out += other.weight_out;
    return *this;
  }

  // For the share of a whole fleet that some of its devices make up.
  Tally Within(const Tally& whole) const {
    const bool is_all = fits == whole.devices();
    return {.fits = fits,
            .weight_in = weight_in,
            .weight_out = is_all ? 0 : std::max(whole.weight() - weight_in, 0.0)};
  }

  size_t devices() const { return fits + unknown + does_not_fit; }
  double weight() const { return weight_in + weight_out; }

  // The share that fits, in hundredths of a per cent. It is rounded down, and so is whole only if
  // nothing that weighs anything is left out.
  int64_t BasisPoints() const {
    if (weight_out == 0) return weight_in == 0 ? 0 : kWhole;
    return std::min(static_cast<int64_t>((kWhole * (weight_in / weight())) + kSlack), kWhole - 1);
  }
  bool Reaches(double per_cent) const {
    if (per_cent >= 100 || weight() == 0) return BasisPoints() >= per_cent * 100;
    return (100 * (weight_in / weight())) + (kSlack / 100) >= per_cent;
  }

  static constexpr int64_t kWhole = 10'000;
  // In binary, 57 of 100 is a little less than 57 %.
  static constexpr double kSlack = 1e-9;
};

struct ReachChange {
  Cause cause;
  // For a limit, and for the minor number of a version: the value until now, and the new one.
  int64_t from = 0;
  int64_t to = 0;
  // Positions in RunResult::modules; at least one. Those that ask the most come first.
  std::vector<size_t> modules;
  // In the first of the modules. The message is that of a fault.
  Location location;
  std::string message;
  // It follows from another change of the step, and only JSON lists it. These come last.
  bool is_incidental = false;
};

struct ReachStep {
  std::vector<ReachChange> changes;
  // How many more devices fit, and the fleet as this step and the earlier ones leave it.
  size_t gain = 0;
  Tally after;
  // How to take the step, a line each.
  std::vector<std::string> help;

  std::span<const ReachChange> MainChanges() const {
    return {changes.begin(), std::ranges::find_if(changes, &ReachChange::is_incidental)};
  }
};

// Why some devices are left out.
struct Reason {
  Cause cause;
  // For a limit or a version: the most that the project asks, and what these devices take.
  int64_t needed = 0;
  int64_t allowed = 0;
  // The others are left in doubt.
  TargetSet refusing;
  TargetSet blocked;
  // Some of the devices take a little more than `allowed`.
  bool is_rounded = false;
};

struct NamedTally {
  std::string name;
  Tally tally;
};

// The devices that are given the modules of a tier or an alternative, and how those modules fare.
using PartReach = NamedTally;

struct AlternativesReach {
  std::string name;
  std::vector<PartReach> options;
};

struct FleetReach {
  // Without its targets.
  Fleet fleet;
  // Whether shares are by the weights of a table, and not by the number of devices.
  bool is_weighted = false;
  // The gate, in per cent.
  std::optional<double> least_share;

  // By Device::target.
  std::vector<Verdict> verdicts;
  Tally total;
  std::vector<ReachStep> steps;
  std::vector<Reason> reasons;
  // The weightiest first.
  std::vector<NamedTally> vendors;
  std::vector<PartReach> tiers;
  std::vector<AlternativesReach> alternatives;

  bool FallsShort() const { return least_share && !total.Reaches(*least_share); }
};

// Its modules have neither findings nor verdicts.
struct ReachRun : RunResult {
  std::vector<FleetReach> fleets;
  // The names in the table of weights that match no device.
  std::vector<std::string> unmatched_weights;
};

}  // namespace spvfit
