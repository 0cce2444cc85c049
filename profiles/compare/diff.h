#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "profiles/model/target.h"

namespace spvfit {

// One thing on which two targets disagree, and what each has: "yes", "unknown" or "256", say.
struct Difference {
  // Such as "feature" or "limit".
  std::string_view kind;
  std::string name;
  std::string left;
  std::string right;
};

// Such as "Vulkan 1.2" or "plain SPIR-V".
std::string DescribeApi(const Target& target);

// Compares what the targets offer, however their profiles state it.
std::vector<Difference> Diff(const Target& left, const Target& right);

}  // namespace spvfit
