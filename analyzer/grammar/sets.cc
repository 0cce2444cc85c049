#include "analyzer/grammar/sets.h"

#include <array>

namespace spvfit {
namespace {

void AddImplied(Capability capability, CapabilitySet& implied) {
  for (const Capability next : TokenOf(capability).requirement().capabilities) {
    implied.insert(next);
    AddImplied(next, implied);
  }
}

}  // namespace

const CapabilitySet& ImpliedBy(Capability capability) {
  static const auto kImplied = [] {
    std::array<CapabilitySet, kCapabilityCount> implied;
    for (size_t i = 0; i < implied.size(); ++i)
      AddImplied(DenseIndex<Capability>::At(i), implied[i]);
    return implied;
  }();
  return kImplied[IndexOf(capability)];
}

CapabilitySet ImpliedBy(const CapabilitySet& capabilities) {
  CapabilitySet implied;
  for (const Capability capability : capabilities) implied |= ImpliedBy(capability);
  return implied;
}

Requirement AvailabilityOf(Capability capability) {
  Requirement availability = TokenOf(capability).requirement();
  availability.capabilities = {};
  return availability;
}

}  // namespace spvfit
