// The inputs or outputs of a graphics stage, measured by Vulkan's "Location Assignment".
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/measure/pass.h"

namespace spvfit {

inline constexpr uint32_t kComponentsPerLocation = 4;

// A variable, or a member of a block that has its own location or is a built-in.
struct InterfaceItem {
  enum Rate : uint8_t { kPerVertex, kPerPatch, kPerPrimitive };

  Instruction variable;
  // The first access to a member of a built-in block; otherwise the variable.
  Instruction site;
  // Without the array that has an element for each vertex or primitive.
  Instruction type;
  // Whether it had that array.
  bool arrayed = false;
  Rate rate = kPerVertex;
  std::optional<spv::BuiltIn> built_in;
  // These are zero for a built-in. The ends lie just past its last location and component, counting
  // from the start of location 0.
  Amount location;
  Amount location_end;
  Amount component_end;
};

// Leaves out a mesh's indices, and the members of built-in blocks that the stage never accesses.
std::vector<InterfaceItem> InterfaceOf(const Stage& stage, spv::StorageClass storage);

// How many distinct locations the items of one rate take, apart from built-ins.
Amount CountLocations(std::span<const InterfaceItem> items, InterfaceItem::Rate rate);

}  // namespace spvfit
