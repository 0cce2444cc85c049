// Turns needs, with their alternatives, into one minimal version, set of extensions and set of
// capabilities.
#pragma once

#include <span>

#include "rules/infer/declared.h"
#include "rules/infer/need_list.h"

namespace spvfit {

enum class Counting : uint8_t { kEveryNeed, kOnlyRequired };

Triple ResolveTriple(std::span<const SitedNeed> needs, const Declared& declared,
                     Counting counting = Counting::kEveryNeed);

Lowest ResolveLowest(std::span<const SitedNeed> needs, const Declared& declared,
                     const Triple& triple);

// The extensions that serve `needs` and `capabilities` at the declared version.
ExtensionSet ResolveExtensions(std::span<const SitedNeed> needs, const Declared& declared,
                               const CapabilitySet& capabilities, Counting counting);

}  // namespace spvfit
