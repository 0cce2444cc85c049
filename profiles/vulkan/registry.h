// What Vulkan-Headers' vk.xml says, as tables that generate.cc writes at build time.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "profiles/vulkan/enums.h"

namespace spvfit::vk {

enum class PropertyType : uint8_t {
  kCount,
  kSigned,
  kBoolean,
  kStages,
  kSubgroupOperations,
  kIndependence
};

// Which way a more capable device differs.
enum class Better : uint8_t { kMore, kLess, kNeither };

// A limit or other property. Each axis of an array is a Property of its own, such as
// maxComputeWorkGroupSize_0, and the axes are consecutive.
struct PropertyInfo {
  std::string_view name;
  PropertyType type;
  Better better;
  uint8_t axis;
  uint8_t axes;
};

std::span<const PropertyInfo> AllProperties();
inline const PropertyInfo& InfoOf(Property property) {
  return AllProperties()[static_cast<size_t>(property)];
}

inline Property OnAxis(Property first, size_t axis) {
  return static_cast<Property>(static_cast<size_t>(first) + axis);
}

// With its axis, as in "maxComputeWorkGroupSize[0]".
std::string NameOf(Property property);

}  // namespace spvfit::vk
