// Turns needs, with their alternatives, into one minimal version, set of extensions and set of
// capabilities.
#pragma once

#include <span>

#include "rules/infer/declared.h"
#include "rules/infer/need_list.h"

namespace spvfit {

// `capabilities` has no member that another implies. `extensions` serves those and the implied
// ones, at the declared version.
struct Triple : Names {
  CapabilitySet implied;
  // The choices before those that others imply were dropped.
  CapabilitySet chosen;
  // The versions that the module as written allows, with these extensions.
  Version version;
  Version max_version = kNoVersion;
};

// The oldest version that a module could be recompiled for, and the extensions it would then need.
struct Lowest {
  Version version;
  ExtensionSet extensions;
};

enum class Counting : uint8_t { kEveryNeed, kOnlyRequired };

Triple ResolveTriple(std::span<const SitedNeed> needs, const Declared& declared,
                     Counting counting = Counting::kEveryNeed);

Lowest ResolveLowest(std::span<const SitedNeed> needs, const Declared& declared,
                     const Triple& triple);

// The extensions that serve `needs` and `capabilities` at the declared version.
ExtensionSet ResolveExtensions(std::span<const SitedNeed> needs, const Declared& declared,
                               const CapabilitySet& capabilities, Counting counting);

}  // namespace spvfit
