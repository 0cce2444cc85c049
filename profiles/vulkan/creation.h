// What it takes, at one version of Vulkan, to create a device with a feature or an extension.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "profiles/vulkan/registry.h"

namespace spvfit::vk {

using Conditions = std::set<Condition>;

bool IsKnownVersion(int api_minor);
bool IsInstanceExtension(Extension extension);
// Vulkan's headers hide a provisional extension unless VK_ENABLE_BETA_EXTENSIONS is defined.
bool IsProvisional(Extension extension);
// Whether the axes are a width and a height, and not the elements of an array.
bool IsExtent(Property property);

// From the most standard to the least.
enum class Author : uint8_t { kCore, kKhr, kExt, kVendor };

Author AuthorOf(Condition condition);

// A member of a feature or property struct.
struct Slot {
  StructSource source;
  std::string_view member;
};

// The members that can hold a feature or property at a version, best first. A version's catch-all
// struct leads wherever it exists, so it is never chained with a struct that it replaces.
std::vector<Slot> SlotsOf(Feature feature, int api_minor);
std::vector<Slot> SlotsOf(Property property, int api_minor);

// Each set that would meet a condition: the condition itself, the extension that has its struct,
// and all that those depend on. A version that is reached gives one empty set, and what cannot be
// had gives none.
std::vector<Conditions> WaysTo(Condition condition, int api_minor);

// A feature that must be enabled beside another feature or an extension, which vk.xml does not say.
struct Companion {
  Condition of;
  Feature feature;
  // If not zero, the rule binds only once the chain has that version's catch-all struct.
  int since_api_minor = 0;
};

std::span<const Companion> Companions();

// Two things that no device may be created with together.
struct Exclusion {
  Condition one;
  Condition other;
  std::string_view vuid;
};

std::span<const Exclusion> Exclusions();

}  // namespace spvfit::vk
