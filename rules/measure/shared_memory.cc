// Workgroup memory, and the payloads of task and mesh shaders.

#include "rules/measure/shared_memory.h"

#include <algorithm>

#include "rules/measure/measure.h"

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

MemoryUse Together(MemoryUse use, const MemoryUse& other) {
  use.packed += other.packed;
  use.padded += other.padded;
  use.terms.insert(use.terms.end(), other.terms.begin(), other.terms.end());
  use.largest = LargestOf(use.terms);
  return use;
}

LimitNeed NeedOf(MemoryUse use, vk::Property limit, std::string_view unit, std::string_view vuid) {
  return {.limit = limit,
          .amount = use.packed,
          .unit = std::string(unit),
          .vuid = std::string(vuid),
          .site = use.largest,
          .worst_case = use.padded,
          .terms = std::move(use.terms)};
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  using enum vk::Property;
  constexpr std::string_view kShared = "bytes of shared memory";
  constexpr std::string_view kBoth = "bytes of payload and shared memory";
  if (!stage.Is({Model::GLCompute, Model::Kernel, Model::TaskEXT, Model::MeshEXT, Model::TaskNV,
                 Model::MeshNV}))
    return;
  MemoryUse shared = MeasureMemory(stage, spv::StorageClass::Workgroup);
  if (stage.Is({Model::GLCompute, Model::Kernel})) {
    needs.limits.push_back(NeedOf(std::move(shared), maxComputeSharedMemorySize, kShared,
                                  "VUID-RuntimeSpirv-Workgroup-06530"));
    return;
  }
  if (stage.Is({Model::TaskNV, Model::MeshNV})) {
    // Outputs share this memory, in a layout that the specification does not give.
    LimitNeed need = NeedOf(
        std::move(shared),
        stage.Is({Model::TaskNV}) ? maxTaskTotalMemorySize : maxMeshTotalMemorySize, kShared, "");
    need.advisory = true;
    AddLimit(needs, std::move(need));
    return;
  }
  const MemoryUse payload = MeasureMemory(stage, spv::StorageClass::TaskPayloadWorkgroupEXT);
  const MemoryUse both = Together(shared, payload);
  if (stage.Is({Model::TaskEXT})) {
    AddLimit(needs, NeedOf(payload, maxTaskPayloadSize, "bytes of payload",
                           "VUID-RuntimeSpirv-maxTaskPayloadSize-08758"));
    AddLimit(needs, NeedOf(shared, maxTaskSharedMemorySize, kShared,
                           "VUID-RuntimeSpirv-maxTaskSharedMemorySize-08759"));
    AddLimit(needs, NeedOf(both, maxTaskPayloadAndSharedMemorySize, kBoth,
                           "VUID-RuntimeSpirv-maxTaskPayloadAndSharedMemorySize-08760"));
  } else {
    AddLimit(needs, NeedOf(shared, maxMeshSharedMemorySize, kShared,
                           "VUID-RuntimeSpirv-maxMeshSharedMemorySize-08754"));
    AddLimit(needs, NeedOf(both, maxMeshPayloadAndSharedMemorySize, kBoth,
                           "VUID-RuntimeSpirv-maxMeshPayloadAndSharedMemorySize-08755"));
  }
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
      use.terms.push_back({stage.SiteOf(variable), layout.decorated});
    } else {
      use.packed += layout.packed;
      use.padded += layout.std430;
      separate.push_back(layout);
      use.terms.push_back({stage.SiteOf(variable), layout.packed});
    }
  }
  use.packed += largest_block;
  use.padded += largest_block + WorstPadding(separate);
  use.largest = LargestOf(use.terms);
  return use;
}

const DevicePass device_passes::kSharedMemory = {.run = Run, .measures = true};

}  // namespace spvfit
