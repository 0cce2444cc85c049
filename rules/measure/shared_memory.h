#pragma once

#include <vector>

#include "rules/measure/pass.h"

namespace spvfit {

// The memory that the variables of one storage class take.
struct MemoryUse {
  // With no padding: no implementation uses less.
  Amount packed;
  // By the standard layout, in the worst order: no implementation uses more.
  Amount padded;
  std::vector<Term> terms;
  // The variable that takes most; no site if there are none.
  Site largest;
};

// Vulkan, "Workgroup Memory".
MemoryUse MeasureMemory(const Stage& stage, spv::StorageClass storage);

}  // namespace spvfit
