#pragma once

// What a joint need means: for one device, and with no device in mind.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/values/amount.h"
#include "profiles/model/target.h"
#include "rules/findings/reporter.h"
#include "rules/needs/joint_needs.h"

namespace spvfit {

// Reports at most one finding. `target` must be a Vulkan target.
void JudgeJoint(const JointNeed& need, std::string_view entry_point, const Target& target,
                Reporter& out);

struct JointSummary {
  // That of the usual finding: a property, "binding", "cooperative_matrices" or
  // "cooperative_vectors".
  std::string subject;
  // Set where the need is for an amount of that property: the least that any device counts.
  std::optional<Amount> amount;
  // What the amount counts, to follow a number.
  std::string unit;
  // Free of ids. With an amount, its arithmetic, which may be empty. Otherwise every value that a
  // verdict depends on, as in "16x16 float16 A matrix".
  std::string text;
  // With an amount, the most that any device counts, if that is known.
  std::optional<Amount> most;

  friend bool operator==(const JointSummary&, const JointSummary&) = default;
};

JointSummary Summarize(const JointNeed& need);

// Every subject that a finding of JudgeJoint() could have.
std::vector<std::string> SubjectsOf(const JointNeed& need);

// What an application must enable and query for a joint need.
struct JointPlanNeeds {
  struct Limit {
    vk::Property property{};
    int64_t value = 0;
  };

  std::vector<vk::Condition> conditions;
  std::vector<Limit> limits;
  // The subject of what remains, if no one value of a device settles the need.
  std::optional<std::string> unsettled;
};

// `least` is the least device that meets the module's other needs.
JointPlanNeeds PlanNeedsOf(const JointNeed& need, const Target& least);

}  // namespace spvfit
