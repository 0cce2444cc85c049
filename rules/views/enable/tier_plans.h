// The plans of a project that has tiers: a base, and what each tier adds to it.

#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "rules/tiers/tiers.h"
#include "rules/views/enable/plan.h"

namespace spvfit {

// For an optional tier, or for one choice among alternatives.
struct TierPlan {
  // The tier's name, or the choice's pattern.
  std::string name;
  // Of a choice: its set's name.
  std::string alternative_of;
  std::vector<std::string> when;
  DevicePlan::Askers modules;
  // Only what the base lacks. Its instance extensions are in the base, as an instance is created
  // before any device is known.
  DevicePlan plan;
};

struct ProjectPlan {
  DevicePlan base;
  std::vector<TierPlan> tiers;
  // The unit of each asker.
  std::vector<size_t> planned;
  // The units of tiers that the version cannot have, and that the project can do without.
  std::vector<size_t> dispensable;
};

// `needs` is by unit, and null for one that is out of the version's reach.
ProjectPlan PlanProject(const Tiers& tiers, std::span<const ModuleNeeds* const> needs,
                        int api_minor);

}  // namespace spvfit
