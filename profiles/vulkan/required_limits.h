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

inline bool IsMask(PropertyType type) {
  return type == PropertyType::kStages || type == PropertyType::kSubgroupOperations;
}

inline bool IsNumber(PropertyType type) {
  return type == PropertyType::kCount || type == PropertyType::kSigned;
}

// The best value under which a module fits only if it fits under both; empty if there is none.
std::optional<int64_t> CommonValue(Property property, int64_t a, int64_t b);

}  // namespace spvfit::vk
