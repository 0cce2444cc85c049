#pragma once

// A module's needs in the terms of a plan: what to enable, and what to query.

#include <compare>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "rules/joint/joint.h"
#include "rules/views/enable/plan.h"

namespace spvfit {

struct PlanNeeds {
  struct Choice {
    std::vector<vk::Condition> any_of;
    // The choice binds only a device that meets this.
    vk::Condition only_if;
    // Set for a choice that may be out of the version's reach once it binds.
    std::string vuid;

    friend auto operator<=>(const Choice&, const Choice&) = default;
  };

  struct Caveat {
    std::string subject;
    std::string message;

    friend auto operator<=>(const Caveat&, const Caveat&) = default;
  };

  std::set<Choice> choices;
  // A negative value is for a lower bound, such as minTexelOffset.
  std::vector<JointPlanNeeds::Limit> limits;
  vk::FormatUseSet formats;
  // By the limit that each relieves.
  std::map<vk::Property, Relief> reliefs;
  std::set<Caveat> caveats;
};

// The cheapest plan that meets the demands of all the modules.
DevicePlan PlanFor(std::span<const PlanNeeds> modules, int api_minor);

}  // namespace spvfit
