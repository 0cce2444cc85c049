// Which changes to a project would win the most of a fleet.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "rules/reach/survey.h"

namespace spvfit {

// A unit that must be changed, and where.
struct Culprit {
  size_t unit = 0;
  Site site;
  // Of a fault.
  std::string message;
};

struct StepChange {
  Cause cause;
  // For a limit or a version: the highest amount until now, and the one to come down to.
  int64_t from = 0;
  int64_t to = Barrier::kGone;
  // Those with the highest amount come first. No module is listed twice.
  std::vector<Culprit> culprits;
  // It is of an extension or a feature that goes when a capability of the same step does.
  bool is_incidental = false;
};

// Changes that win targets only together.
struct Step {
  std::vector<StepChange> changes;
  // The targets that fit once this step and the earlier ones are taken, and did not before.
  TargetSet won;
};

inline constexpr size_t kMostSteps = 20;

// Best first, until every target that weighs anything fits, or there are kMostSteps. `weights` is
// by target.
std::vector<Step> StepsOf(const Survey& survey, std::span<const double> weights);

}  // namespace spvfit
