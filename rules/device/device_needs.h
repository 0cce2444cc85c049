// What a module asks of a device beyond its declarations, worked out with no device in mind.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/amount.h"
#include "analyzer/module.h"
#include "profiles/vulkan/registry.h"

namespace spvfit {

// One variable's share of an amount.
struct Term {
  Instruction variable;
  Amount amount;
};

struct LimitNeed {
  vk::Property limit;
  Amount amount;
  // What the amount counts, to follow a number: "bytes of shared memory".
  std::string_view unit;
  std::string_view vuid;
  Instruction site;
  const EntryPoint* entry_point = nullptr;
  // What an implementation that pads could use; over the limit, it is only a warning.
  std::optional<Amount> worst_case;
  std::vector<Term> terms;
  // How the amount comes about, where terms do not show it: "8 x 8 x 8 = 512".
  std::string arithmetic;
  // Constants and types that it is computed from, beyond those of the terms.
  std::vector<Id> inputs;
};

struct DeviceNeeds {
  std::vector<LimitNeed> limits;
};

}  // namespace spvfit
