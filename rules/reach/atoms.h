// Splits a project's needs into atoms: a version, a capability, a limit's amount and so on. Modules
// share most of theirs, so a fleet judges each distinct atom once. An atom has a module's shape,
// and the rules of `check` judge it.

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/findings/rule.h"
#include "rules/reach/peers.h"

namespace spvfit {

// A module, a pipeline or a link.
struct ReachUnit {
  // Null for an input that gave no module, and `rejection` then says why.
  std::shared_ptr<const ModuleNeeds> needs;
  Finding rejection;
  // Which targets are given the unit, as positions in Distribution::audiences. A unit with no
  // audience is left out.
  std::vector<size_t> audiences;
  // Likewise for each variant; empty if each has the unit's.
  std::vector<std::vector<size_t>> variant_audiences;
};

// What kind of change would be rid of a cause.
enum class Remedy : uint8_t { kMend, kLowerVersion, kLowerLimit, kDoWithout };

struct Atom {
  // One unit's need for the atom.
  struct Use {
    size_t unit = 0;
    size_t audience = 0;
    Site site;
  };

  // The atom alone, or a whole unit if `is_whole`; null for a unit that was rejected.
  std::shared_ptr<const ModuleNeeds> needs;
  size_t variant = 0;
  // What cannot be split is told apart by the subjects of its findings.
  bool is_whole = false;
  std::span<const Rule* const> rules;
  // All that the rules read of a Vulkan target.
  std::vector<Probe> probes;

  Remedy remedy = Remedy::kDoWithout;
  // What tells the atom from others with its subject, such as a capability's name; may be empty.
  std::string label;
  // Of a limit, without its sign, or the minor number of a version.
  int64_t amount = 0;

  // A latent atom decides no verdict today, but would once other needs were gone.
  bool is_latent = false;
  // Set if the atom binds only once its units are recompiled for an earlier version than this.
  std::optional<Version> binds_below;
  // Set for the instructions that no earlier version has, which fail on every target.
  bool forbids_recompiling = false;

  // In the order of the units.
  std::vector<Use> uses;
};

std::vector<Atom> AtomsOf(std::span<const ReachUnit> units);

}  // namespace spvfit
