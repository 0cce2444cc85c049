#pragma once

#include <optional>
#include <span>
#include <vector>

#include "profiles/model/target.h"
#include "rules/findings/finding.h"
#include "rules/needs/module_needs.h"
#include "rules/rewrite/device_goal.h"

namespace spvfit {

// What a fix is to achieve, beyond the minimal correct declarations.
struct FixGoal {
  // The API that the result must be valid for.
  bool for_vulkan = false;

  // The module gets this version, or is refused.
  std::optional<Version> version;
  // Or the lowest that it allows as written.
  bool needed_version = false;
  // Or the first of these that it can have, and failing all keeps its own.
  std::vector<Version> lower_versions;

  std::optional<DeviceGoal> devices;

  friend bool operator==(const FixGoal&, const FixGoal&) = default;
};

// All that is safe, and may help a module to fit the targets.
FixGoal GoalFor(const ModuleNeeds& needs, std::span<const Target> targets);

// False if a fix for a goal of GoalFor() is sure to leave the finding's cause.
bool MayMend(const FixGoal& goal, const Finding& finding);

}  // namespace spvfit
