#pragma once

#include <string>
#include <variant>

#include "profiles/model/target.h"

namespace spvfit {

// One item of a tier's `when`.
struct TierCondition {
  // As the configuration spells it.
  std::string name;
  // The string is an option of OpenCL's.
  std::variant<vk::Condition, Capability, Extension, std::string> what;
};

Offer Offers(const Target& target, const TierCondition& condition);

}  // namespace spvfit
