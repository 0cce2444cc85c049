// Workgroup memory.

#include "rules/device/shared_memory.h"

#include <algorithm>

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;

// The most padding that any order of the variables can have. Every size is a multiple of the
// smallest power of two among sizes and alignments, so a gap is at most the alignment less that,
// and the first variable has none.
Amount WorstPadding(const std::vector<Layout>& layouts) {
  uint64_t bits = 0;
  for (const Layout& layout : layouts)
    bits |= static_cast<uint64_t>(layout.std430.value()) | layout.alignment;
  const uint64_t grain = bits & -bits;
  Amount padding;
  uint64_t least = UINT64_MAX;
  for (const Layout& layout : layouts) {
    padding += layout.alignment - grain;
    least = std::min(least, layout.alignment - grain);
  }
  return padding.Minus(least);
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (!stage.Is({Model::GLCompute, Model::Kernel})) return;
  MemoryUse use = MeasureMemory(stage, spv::StorageClass::Workgroup);
  needs.limits.push_back({.limit = vk::Property::maxComputeSharedMemorySize,
                          .amount = use.packed,
                          .unit = "bytes of shared memory",
                          .vuid = "VUID-RuntimeSpirv-Workgroup-06530",
                          .site = use.largest,
                          .worst_case = use.padded,
                          .terms = std::move(use.terms)});
}

}  // namespace

MemoryUse MeasureMemory(const Stage& stage, spv::StorageClass storage) {
  MemoryUse use;
  // Blocks alias one another (SPV_KHR_workgroup_memory_explicit_layout).
  Amount largest_block;
  std::vector<Layout> separate;
  for (const Instruction variable : stage.Variables(storage)) {
    const Instruction type = DataTypeOf(stage.module, variable);
    const Layout layout = stage.layouts[type];
    if (storage == spv::StorageClass::Workgroup && IsBlock(stage.module, type)) {
      largest_block = Max(largest_block, layout.decorated);
      use.terms.push_back({variable, layout.decorated});
    } else {
      use.packed += layout.packed;
      use.padded += layout.std430;
      separate.push_back(layout);
      use.terms.push_back({variable, layout.packed});
    }
  }
  use.packed += largest_block;
  use.padded += largest_block + WorstPadding(separate);
  if (!use.terms.empty())
    use.largest = std::ranges::max(use.terms, {}, [](const Term& term) {
                    return term.amount.value();
                  }).variable;
  return use;
}

const DevicePass device_passes::kSharedMemory = {.run = Run, .measures = true};

}  // namespace spvfit
