// What the rules about limits share.
#pragma once

#include <cstdint>
#include <optional>

#include "rules/lint/rule.h"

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

Standing Judge(const FitFacts& facts, const LimitNeed& need);

// A finding about a limit, with its arithmetic and the defaults that it rests on. `verb` is "uses",
// say.
Finding LimitFinding(const FitFacts& facts, const LimitNeed& need, std::string_view verb,
                     Amount amount);

// How an amount comes about, variable by variable.
std::vector<std::string> Arithmetic(const Specialized& specialized, const LimitNeed& need);

// Such as "TILE = 64, its default"; empty if `ids` rest on no specialization constant.
std::string DescribeInputs(const Specialized& specialized, std::span<const Id> ids);

}  // namespace spvfit
