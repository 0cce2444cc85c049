// Judges kernels together with the libraries that they import from (SPIR-V 2.13, "Linkage").
// Each member's needs must have been extracted with ExtractOptions::link.

#pragma once

#include <span>
#include <vector>

#include "rules/needs/module_needs.h"

namespace spvfit {

// What the members need together and none needs alone: their faults, and the amounts that a kernel
// gathers from several of them. Each site's `member` is a position in `members`.
ModuleNeeds LinkNeeds(std::span<const ModuleNeeds* const> members);

// Each member's part in the link. A link without a kernel is itself a library, and uses every
// export.
std::vector<LinkedPart> LinkedParts(std::span<const ModuleNeeds* const> members);

// Adds a module's part in a further link.
void AddLinkedPart(LinkedPart& sum, const LinkedPart& part);

}  // namespace spvfit
