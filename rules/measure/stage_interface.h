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
  using Rate = StageVariable::Rate;
  using enum Rate;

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
  uint32_t component = 0;
  // For a member of a user-defined block.
  Id block = 0;
  uint32_t member = Decorations::kWhole;

  // Whether the variable has the decoration, or this member of its block does.
  bool Has(const Decorations& decorations, spv::Decoration kind) const {
    return decorations.Has(variable.result_id(), kind) ||
           (block != 0 && decorations.Has(block, kind, member));
  }
};

// Compilers put some decorations on the variable, on the members of its block, or on both.
bool IsMarked(const Module& module, Instruction variable, spv::Decoration kind);

// A whole input or output variable, not yet given its locations.
InterfaceItem ItemOf(const Stage& stage, Instruction variable);

// Leaves out a mesh's indices, and the members of built-in blocks that the stage never accesses.
std::vector<InterfaceItem> InterfaceOf(const Stage& stage, spv::StorageClass storage);

// How many distinct locations the items of one rate take, apart from built-ins.
Amount CountLocations(std::span<const InterfaceItem> items, InterfaceItem::Rate rate);

// The colour attachments that a fragment stage writes; none for any other stage.
Term CountColourAttachments(const Stage& stage);

}  // namespace spvfit
