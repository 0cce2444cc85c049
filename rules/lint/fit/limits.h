// What the rules about limits share.

#pragma once

#include <cstdint>
#include <string_view>

#include "rules/findings/rule.h"

namespace spvfit {

enum class Standing : uint8_t {
  kWithin,
  kOver,
  kOverIfPadded,
  kOverAdvisory,
  // Over, but within the larger limit that a feature of the target allows.
  kRelieved,
  kAmountUnknown,
  kLimitUnknown,
};

// One entry point's need for one of a target's limits.
class LimitUse {
 public:
  LimitUse(const Target& target, const EntryPointNeeds& entry_point, const LimitNeed& need);

  Standing standing() const;
  // The highest amount, without its sign, that the target is known to take in the need's place.
  int64_t MostThatFits() const;

  // `verb` is "uses", say.
  Finding Word(std::string_view verb, Amount amount) const;

 private:
  bool is_kernel() const { return entry_point_.model == spv::ExecutionModel::Kernel; }
  // Regardless of any prior limit, and of any feature that lifts this one.
  Standing OwnStanding() const;
  bool Exceeds(int64_t allowed) const;

  const Target& target_;
  const EntryPointNeeds& entry_point_;
  const LimitNeed& need_;
  PropertyValue limit_;
};

}  // namespace spvfit
