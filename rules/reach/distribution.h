// Which of a fleet's targets are given which units: a project's tiers, alternatives and named
// variants, as sets of targets.

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/reach/atoms.h"
#include "rules/reach/target_set.h"
#include "rules/tiers/tiers.h"

namespace spvfit {

// The targets that are known to be given something, and those along with the ones that may be.
struct Given {
  TargetSet surely;
  TargetSet possibly;
};

// The targets of some units, or variants of units, that go to the same targets.
struct Audience {
  Given given;
  // Set if they count only as part of an option.
  std::optional<size_t> option;
};

// A tier, or an option: one choice of a set of alternatives.
struct Portion {
  std::string name;
  Given given;
  // Sorted.
  std::vector<size_t> audiences;
};

// Options of which a target needs one that it is given, and that fits.
struct OptionSet {
  std::string name;
  std::vector<size_t> options;
  TargetSet needing;
};

struct Distribution {
  size_t target_count = 0;
  TargetSet all;
  std::vector<Audience> audiences;
  std::vector<Portion> tiers;
  std::vector<Portion> options;
  std::vector<OptionSet> sets;
};

// Sorts a project's units into audiences, which are the same for every fleet.
class Distributor {
 public:
  // Gives each unit its audiences. `units` are numbered as `tiers` numbers them.
  Distributor(Tiers tiers, std::span<ReachUnit> units);

  Distribution For(std::span<const Target> targets) const;

 private:
  // What the units of an audience have in common.
  struct Kind {
    std::vector<size_t> tiers;
    std::optional<size_t> option;
    size_t scope = 0;

    friend auto operator<=>(const Kind&, const Kind&) = default;
  };

  // By unit.
  std::vector<std::vector<size_t>> TiersOfUnits() const;
  std::vector<std::vector<std::optional<size_t>>> OptionsOfUnits() const;
  std::vector<Given> GivenByScope(std::span<const Target> targets) const;
  void AddAlternatives(std::span<const Target> targets, Distribution& distribution) const;

  Tiers tiers_;
  // By audience.
  std::vector<Kind> kinds_;
  // The first is that of a variant for every device.
  std::vector<VariantScope> scopes_ = {{}};
};

}  // namespace spvfit
