#pragma once

#include <optional>
#include <span>

#include "rules/enable/vulkan_needs.h"
#include "rules/lint/check.h"

namespace spvfit {

// A device that has all that can be had at a version of Vulkan, and whose properties are unknown.
Target FullestDevice(int api_minor);

struct Gathered {
  // What keeps the module off even the fullest device, and notes on how it was read.
  Findings findings;
  // Empty if one of those is an error.
  std::optional<VulkanNeeds> needs;
};

// The needs are the most that any variant asks.
Gathered GatherVulkanNeeds(const Source& source, const Analysis& analysis,
                           std::span<const Variant> variants, const Target& fullest,
                           const CheckOptions& options);

}  // namespace spvfit
