// Which parts of a project each device is given. A *unit* is a module or a group of modules; units
// are numbered with the modules first.

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "rules/findings/finding.h"
#include "rules/tiers/condition.h"

namespace spvfit {

// Modules that are used only on the devices that offer all of `when`.
struct Tier {
  std::string name;
  std::vector<TierCondition> when;
  // Sorted.
  std::vector<size_t> modules;
};

// Modules of which a device uses one choice: the first that fits.
struct Alternatives {
  struct Choice {
    std::string name;
    // Sorted.
    std::vector<size_t> modules;
    // The units of the groups that using this choice brings with it. Tiers::AddGroup() fills it in.
    std::vector<size_t> groups;
  };

  std::string name;
  std::vector<Choice> choices;
};

struct Tiers {
  std::vector<Tier> optional;
  std::vector<Alternatives> alternatives;
  size_t module_count = 0;
  // The modules of each group, which is used where all of them are.
  std::vector<std::vector<size_t>> groups;

  // Call it once `alternatives` is complete.
  void AddGroup(std::vector<size_t> modules);

  bool empty() const { return optional.empty() && alternatives.empty(); }
  size_t unit_count() const { return module_count + groups.size(); }
};

// By module: whether any tier, alternative or group has it.
std::vector<bool> InvolvedModules(const Tiers& tiers);

// What one device is given.
struct Uses {
  struct Outcome {
    // Empty if no choice is known or may be hoped to fit. All that the device offers are then used.
    std::optional<size_t> chosen;
    // kNotUsed for a set that lies wholly within a tier which the device does not offer.
    Verdict verdict = Verdict::kDoesNotFit;
  };

  std::vector<Offer> of_unit;
  // For each set of alternatives. The project's verdict is the worst of these and of its units',
  // each under VerdictUnder().
  std::vector<Outcome> outcomes;
};

// Whether a target offers all of a tier's `when`.
Offer Offers(const Target& target, const Tier& tier);

// `verdict_of` gives a unit's verdict on the target, and is asked only about alternatives.
Uses UsesOn(const Tiers& tiers, const Target& target,
            absl::FunctionRef<Verdict(size_t unit)> verdict_of);

}  // namespace spvfit
