// What the passes that measure sizes and counts share.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "rules/measure/pass.h"

namespace spvfit {

// Adds a need unless it is for nothing. Of several for one limit, the first of the greatest stays.
void AddLimit(DeviceNeeds& needs, LimitNeed need);

Amount SumOf(std::span<const Term> terms);
// The variable with the greatest share; null if there are none.
Instruction LargestOf(std::span<const Term> terms);

// The amount in a constant operand. An unfoldable one could be anything.
Amount AmountOf(const Stage& stage, Id constant);
// The literal of an execution mode; zero if the mode is null.
inline Amount LiteralOf(Instruction mode) { return mode.arg(2); }

// Such a stage has no pipeline layout, and so none of a layout's limits (VK_EXT_descriptor_heap).
bool UsesDescriptorHeap(const Stage& stage);

// For a JointNeed: how a target's upper limit falls short of an amount that depends on the target.
// `worst` is the amount if what the profile leaves open turns out badly.
std::optional<Shortfall> ShortfallOf(const Target& target, vk::Property limit, Amount best,
                                     Amount worst, std::string_view entry_point,
                                     std::string_view unit);

}  // namespace spvfit
