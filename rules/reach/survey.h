// Judges a project's atoms on a fleet's targets, and keeps what stands in the way.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "rules/reach/atoms.h"
#include "rules/reach/distribution.h"
#include "rules/reach/target_set.h"

namespace spvfit {

// Something to change.
struct Cause {
  Remedy remedy{};
  // As in the findings of `check`.
  std::string subject;
  // What tells it from other causes with that subject: a capability, or the rule that is broken.
  std::string label;
  // The limit is a lower bound, so that its amounts stand for negative numbers.
  bool negative = false;

  friend auto operator<=>(const Cause&, const Cause&) = default;
};

// One cause, in the units of one audience, as it keeps some targets from running the project.
struct Barrier {
  // Lower than any amount.
  static constexpr int64_t kGone = -1;

  struct Source {
    const Atom* atom = nullptr;
    // Of the finding, if the atom is a whole unit.
    Site site;
    std::string message;
  };

  // Positions in Survey::causes and Distribution::audiences.
  size_t cause = 0;
  size_t audience = 0;
  // The amount that these targets would take.
  int64_t allowed = kGone;
  // As in Atom.
  bool is_latent = false;
  std::optional<Version> binds_below;

  // Those that are known not to fit, and those along with the ones that may not.
  TargetSet refusing;
  TargetSet blocked;
  std::vector<Source> sources;
  // Some of the targets take a little more than `allowed`.
  bool is_rounded = false;
};

struct Survey {
  Distribution distribution;
  std::vector<Cause> causes;
  std::vector<Barrier> barriers;

  size_t target_count() const { return distribution.target_count; }
  std::optional<size_t> OptionOf(const Barrier& barrier) const {
    return distribution.audiences[barrier.audience].option;
  }

  // Each target's verdict on the whole project: the worst that Check() gives for any unit that the
  // target is given, with the best of each set of alternatives.
  std::vector<Verdict> Verdicts() const;
  // Likewise for one portion. A target that the portion is not for has kNotUsed.
  std::vector<Verdict> VerdictsOf(const Portion& portion) const;

  // The targets that would not be known to fit with only some barriers. `targets_of` gives null
  // for a barrier that does not count.
  TargetSet KeptOut(absl::FunctionRef<const TargetSet*(size_t barrier)> targets_of) const;
  // By option: the targets that no option of its set is known to fit.
  std::vector<TargetSet> Stranded() const;
};

// The survey refers to `atoms`, which must be those of `units`.
Survey SurveyOf(std::span<const ReachUnit> units, std::span<const Atom> atoms,
                std::span<const Target> targets, Distribution distribution);

}  // namespace spvfit
