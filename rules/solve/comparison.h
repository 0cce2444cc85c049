#pragma once

#include <span>

#include "rules/solve/triple.h"

namespace spvfit {

// How a module's declarations differ from its needs.
struct Comparison {
  // Needed, but declared neither outright nor by implication.
  Names missing;
  // The part of `missing` whose absence makes the module invalid.
  Names required;
  // Declared with no proven need, yet not safe to remove. Private extensions are undecided too.
  Names undecided;
  Names unneeded;
  // Declared only through something unneeded, and so to be declared outright once that is gone.
  CapabilitySet to_restore;
};

Comparison Compare(const Module& module, const Declared& declared, std::span<const SitedNeed> needs,
                   const Triple& needed);

}  // namespace spvfit
