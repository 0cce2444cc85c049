// What the specification's "Required Limits" tables promise, which vk.xml does not say.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "profiles/vulkan/registry.h"

namespace spvfit::vk {

// A device that meets `owner` has the limit. A device that meets no owner lacks the limit.
struct RequiredLimit {
  Condition owner;
  Property property;
  // The worst value allowed, if there is one that depends on no other limit.
  std::optional<int64_t> minimum;
};

// The limits that a module can break. Of two rows that a device meets, the later one holds.
std::span<const RequiredLimit> RequiredLimits();

// Each property with each version or extension that lets a device report it; no row has a minimum.
std::span<const RequiredLimit> ReportedProperties();

// A limit on one stage's descriptors of some type, and the limit on a whole pipeline layout's.
struct DescriptorTotal {
  Property per_stage;
  Property total;
  // What each stage that the device supports adds to the total's minimum ("Required Limits", note
  // 8).
  int64_t minimum_for_each_stage = 0;
};

std::span<const DescriptorTotal> DescriptorTotals();
// Empty unless the property is one of those limits on a stage.
std::optional<Property> TotalOf(Property per_stage);

// Whether a SPIR-V extension was published after vk.xml, which therefore says nothing of it.
bool IsNewerThanRegistry(spvfit::Extension extension);

inline bool IsMask(PropertyType type) {
  return type == PropertyType::kStages || type == PropertyType::kSubgroupOperations;
}

inline bool IsNumber(PropertyType type) {
  return type == PropertyType::kCount || type == PropertyType::kSigned;
}

// The best value under which a module fits only if it fits under both; empty if there is none.
std::optional<int64_t> CommonValue(Property property, int64_t a, int64_t b);

}  // namespace spvfit::vk
