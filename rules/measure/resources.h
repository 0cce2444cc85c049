// The descriptors that a stage uses, and the resources that it may write.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/measure/descriptor_kinds.h"
#include "rules/measure/pass.h"

namespace spvfit {

struct BoundVariable {
  uint32_t set;
  uint32_t binding;
  DescriptorKind kind;
  // The variable, and its number of descriptors.
  Term term;
};

// By set and binding.
std::vector<BoundVariable> FindBoundVariables(const Stage& stage);

// Whether the variable, or every member of its block, is NonWritable.
bool IsReadOnly(const Module& module, Instruction variable);

// The instructions that may write a buffer, an image or a tensor. The first operand of each is the
// pointer or the resource.
std::vector<Instruction> FindResourceWrites(const Stage& stage);

}  // namespace spvfit
