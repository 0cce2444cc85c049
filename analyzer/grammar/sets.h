#pragma once

#include "analyzer/grammar/enum_set.h"
#include "analyzer/grammar/grammar.h"

namespace spvfit {

template <>
struct DenseIndex<Capability> {
  static size_t Of(Capability capability) { return IndexOf(capability); }
  static Capability At(size_t index) {
    return static_cast<Capability>(AllCapabilities()[index].value);
  }
};

using CapabilitySet = EnumSet<Capability, kCapabilityCount>;
using ExtensionSet = EnumSet<Extension, kExtensionCount>;

// All that declaring a capability also declares, transitively (SPIR-V 2.1, "Capabilities").
const CapabilitySet& ImpliedBy(Capability capability);
CapabilitySet ImpliedBy(const CapabilitySet& capabilities);

inline CapabilitySet WithImplied(const CapabilitySet& capabilities) {
  return capabilities | ImpliedBy(capabilities);
}

// The version or extensions that make a capability available.
Requirement AvailabilityOf(Capability capability);

}  // namespace spvfit
