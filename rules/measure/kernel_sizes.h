#pragma once

#include <span>

#include "analyzer/query/constants.h"
#include "analyzer/query/types.h"
#include "analyzer/values/amount.h"
#include "rules/needs/device_needs.h"

namespace spvfit {

// The bytes that types take in a kernel: what `sizeof` gives in OpenCL C (its specification,
// "Alignment of Types").
class KernelSizes {
 public:
  KernelSizes(const Module& module, const Constants& constants, spv::AddressingModel addressing);

  Amount operator[](Instruction type) const { return table_[type].bytes; }

  // What some Workgroup variables take. Local pointer arguments are sized at launch, and add to it.
  LimitNeed LocalMemoryOf(std::span<const Instruction> variables) const;

 private:
  struct Size {
    Amount bytes;
    uint64_t alignment = 1;
  };

  Size Compute(Instruction type, const TypeTable<Size>& table) const;

  const Module& module_;
  const Constants& constants_;
  uint64_t pointer_bytes_;
  TypeTable<Size> table_;
};

}  // namespace spvfit
