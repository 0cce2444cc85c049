// Chooses the least demanding set of features, extensions and properties that meets some needs.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "profiles/model/target.h"
#include "profiles/vulkan/creation.h"

namespace spvfit {

// Any one of these sets meets a need.
using Ways = std::vector<vk::Conditions>;

// In order of weight: pairs that exclude each other; vendor, EXT and KHR extensions; what a device
// may lack; and everything.
using Cost = std::array<size_t, 6>;

// `bare` offers what its version guarantees, and no more.
Cost CostOf(const vk::Conditions& conditions, const Target& bare);

// Each need must have a way. Of sets that cost the same, the one with the earlier ways is chosen.
vk::Conditions CheapestCover(std::span<const Ways> needs, const Target& bare);

}  // namespace spvfit
