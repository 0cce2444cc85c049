// Follows pointers back to where they came from.
#pragma once

#include <span>

#include "analyzer/module/module.h"

namespace spvfit {

// Any of the typed and untyped access chains.
struct AccessChain {
  Id base = 0;
  // The type that the first of `indices` selects from.
  Instruction base_type;
  // Without the element operand of the OpPtrAccessChain family.
  std::span<const Id> indices;

  // `base` is zero for any other instruction.
  static AccessChain Of(const Module& module, Instruction it);
};

template <typename Visit>
void ForEachAccessChain(const Module& module, const Visit& visit) {
  module.ForEach({Op::OpAccessChain, Op::OpInBoundsAccessChain, Op::OpPtrAccessChain,
                  Op::OpInBoundsPtrAccessChain, Op::OpUntypedAccessChainKHR,
                  Op::OpUntypedInBoundsAccessChainKHR, Op::OpUntypedPtrAccessChainKHR,
                  Op::OpUntypedInBoundsPtrAccessChainKHR},
                 visit);
}

// The pointer that an access chain, a copy or a texel pointer starts from; null for anything else.
// It always lies earlier in the module, so following it ends.
Instruction BasePointerOf(const Module& module, Instruction pointer);

// Where repeating BasePointerOf() ends: a variable, a parameter, or whatever else made the pointer.
Instruction RootPointerOf(const Module& module, Instruction pointer);

// Takes one step from a descriptor, or from a pointer into a descriptor, towards its variable.
// Null when there is no further step.
Instruction DescriptorSourceOf(const Module& module, Instruction it);

}  // namespace spvfit
