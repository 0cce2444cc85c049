// What the rules about things that a target lacks share.

#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "rules/findings/rule.h"

namespace spvfit {

// The best that a target does for any of some conditions.
Offer MeetsAny(const Target& target, std::span<const vk::Condition> conditions);
// The same for a need, which a target that it does not bind meets.
Offer Meets(const Target& target, const FeatureNeed& need);

// `noun` is "capability" or "extension".
Finding NotOffered(std::string_view noun, std::string_view name, Offer offer);

// "`what` needs A or B", with the first condition as its subject.
Finding Lacking(std::string_view what, std::span<const vk::Condition> any_of, Offer offer);

// A finding, in the terms of the target's API, about a declaration that the target does not offer.
// It says what in the module asks for the declaration, and how to do without.
Finding NotOffered(const FitFacts& facts, Capability capability);
Finding NotOffered(const FitFacts& facts, Extension extension);

}  // namespace spvfit
