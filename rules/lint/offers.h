// What the rules about things that a target lacks share.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/opencl/options.h"
#include "rules/lint/rule.h"

namespace spvfit {

// `noun` is "capability" or "extension".
Finding NotOffered(std::string_view noun, std::string_view name, Offer offer);

// The best that a target does for any of some conditions.
Offer MeetsAny(const Target& target, std::span<const vk::Condition> conditions);
// The same for a need, which a target that it does not bind meets.
Offer Meets(const Target& target, const FeatureNeed& need);

// "`what` needs A or B", with the first condition as its subject.
Finding Lacking(std::string_view what, std::span<const vk::Condition> any_of, Offer offer);

// Makes a finding about a declaration into one about what enables it in Vulkan. For a capability,
// false if a more exact need of the module's has that cause already.
bool RestateForVulkan(const FitFacts& facts, Capability capability, Finding& finding);
void RestateForVulkan(Extension extension, Finding& finding);

// Adds which of OpenCL's features and extensions would bring a declaration.
void NoteOpenClOptions(const Target& target, std::vector<std::string_view> options,
                       Finding& finding);

}  // namespace spvfit
