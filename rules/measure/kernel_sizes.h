#pragma once

#include "analyzer/query/constants.h"
#include "analyzer/query/types.h"
#include "analyzer/values/amount.h"

namespace spvfit {

// The bytes that types take in a kernel: what `sizeof` gives in OpenCL C (its specification,
// "Alignment of Types").
class KernelSizes {
 public:
  KernelSizes(const Module& module, const Constants& constants, spv::AddressingModel addressing);

  Amount operator[](Instruction type) const { return table_[type].bytes; }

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
