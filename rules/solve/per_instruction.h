#pragma once

#include <functional>
#include <vector>

#include "rules/solve/analysis.h"

namespace spvfit {

// The triple of one instruction. Each list of alternatives must be met; an extension in a list
// stands in for `min_version`.
struct InstructionTriple {
  size_t index = 0;
  Instruction instruction;
  // The version at which it needs no extension that has become core.
  Version min_version;
  Version max_version = kNoVersion;
  std::vector<AnyOf<Extension>> extensions;
  std::vector<AnyOf<Capability>> capabilities;
  // What the alternatives that the module's triple chose bring with them.
  CapabilitySet implied;
};

// Visits every instruction in order.
void ForEachInstructionTriple(const Analysis& analysis,
                              const std::function<void(const InstructionTriple&)>& visit);

}  // namespace spvfit
