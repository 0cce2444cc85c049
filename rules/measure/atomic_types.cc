// Atomics on 64-bit integers and on floats. The rules for floats accept any feature of a family,
// but each feature's own description covers one kind of memory, width and operation, so we ask for
// that one, as the Validation Layers do.

#include <array>

#include "absl/strings/str_cat.h"
#include "analyzer/query/atomics.h"
#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using spv::StorageClass;
using enum vk::Feature;

struct FloatFeatures {
  uint32_t width;
  // Loads, stores and exchanges.
  vk::Feature access;
  vk::Feature add;
  vk::Feature min_max;
};

constexpr auto kBufferFloats = std::to_array<FloatFeatures>({
    {16, shaderBufferFloat16Atomics, shaderBufferFloat16AtomicAdd, shaderBufferFloat16AtomicMinMax},
    {32, shaderBufferFloat32Atomics, shaderBufferFloat32AtomicAdd, shaderBufferFloat32AtomicMinMax},
    {64, shaderBufferFloat64Atomics, shaderBufferFloat64AtomicAdd, shaderBufferFloat64AtomicMinMax},
});
constexpr auto kSharedFloats = std::to_array<FloatFeatures>({
    {16, shaderSharedFloat16Atomics, shaderSharedFloat16AtomicAdd, shaderSharedFloat16AtomicMinMax},
    {32, shaderSharedFloat32Atomics, shaderSharedFloat32AtomicAdd, shaderSharedFloat32AtomicMinMax},
    {64, shaderSharedFloat64Atomics, shaderSharedFloat64AtomicAdd, shaderSharedFloat64AtomicMinMax},
});
constexpr auto kImageFloats = std::to_array<FloatFeatures>({
    {32, shaderImageFloat32Atomics, shaderImageFloat32AtomicAdd, shaderImageFloat32AtomicMinMax},
});

struct Memory {
  std::string_view name;
  vk::Feature int64;
  std::string_view int64_vuid;
  std::span<const FloatFeatures> floats;
  std::string_view float_vuid;
};

constexpr Memory kBuffer = {"a buffer", shaderBufferInt64Atomics, "VUID-RuntimeSpirv-None-06278",
                            kBufferFloats, "VUID-RuntimeSpirv-None-06284"};
constexpr Memory kShared = {"shared memory", shaderSharedInt64Atomics,
                            "VUID-RuntimeSpirv-None-06279", kSharedFloats,
                            "VUID-RuntimeSpirv-None-06285"};
constexpr Memory kImage = {"an image", shaderImageInt64Atomics, "VUID-RuntimeSpirv-None-06288",
                           kImageFloats, "VUID-RuntimeSpirv-None-06286"};

// The features' descriptions count a task payload as shared memory, and any buffer as a buffer.
const Memory* MemoryOf(StorageClass storage) {
  switch (storage) {
    case StorageClass::StorageBuffer:
    case StorageClass::PhysicalStorageBuffer:
    case StorageClass::Uniform:
      return &kBuffer;
    case StorageClass::Workgroup:
    case StorageClass::TaskPayloadWorkgroupEXT:
      return &kShared;
    case StorageClass::Image:
      return &kImage;
    default:
      return nullptr;
  }
}

std::string_view VuidOfWidth(uint32_t width) {
  if (width == 16) return "VUID-RuntimeSpirv-None-06337";
  return width == 32 ? "VUID-RuntimeSpirv-None-06338" : "VUID-RuntimeSpirv-None-06339";
}

// Both the memory's rule and the width's apply. Arithmetic cites the width's, as its capabilities
// go by width.
void AddFloat(const Stage& stage, Instruction it, uint32_t width, const Memory& memory,
              DeviceNeeds& needs) {
  const auto add = [&](vk::Feature feature, std::string_view operation, std::string_view vuid) {
    needs.Require(
        {feature},
        absl::StrCat("an atomic ", operation, " of a ", width, "-bit float in ", memory.name), vuid,
        stage.SiteOf(it));
  };
  const auto features = std::ranges::find(memory.floats, width, &FloatFeatures::width);
  if (features == memory.floats.end()) {
    needs.faults.push_back(
        {absl::StrCat("no feature allows atomics on ", width, "-bit floats in ", memory.name),
         std::string(memory.float_vuid), stage.SiteOf(it)});
  } else if (it.is(Op::OpAtomicFAddEXT)) {
    add(features->add, "addition", VuidOfWidth(width));
  } else if (IsFloatAtomicMinMax(it)) {
    add(features->min_max, "minimum or maximum", VuidOfWidth(width));
  } else {
    add(features->access, "load, store or exchange", memory.float_vuid);
  }
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  const Module& module = stage.module;
  stage.ForEachCandidate(OpcodeClass::kAtomic, [&](Instruction it) {
    const Instruction type = AtomicDataType(module, it);
    const Memory* memory = MemoryOf(AtomicStorageClass(module, it));
    if (memory == nullptr || !stage.AnswersFor(it)) return;
    if (IsVector(type)) {
      needs.Require({shaderFloat16VectorAtomics}, "an atomic on a vector of 16-bit floats",
                    "VUID-RuntimeSpirv-shaderFloat16VectorAtomics-09581", stage.SiteOf(it));
    } else if (IsFloat(type)) {
      AddFloat(stage, it, WidthOf(type), *memory, needs);
    } else if (WidthOf(type) == 64) {
      needs.Require({memory->int64},
                    absl::StrCat("an atomic on a 64-bit integer in ", memory->name),
                    memory->int64_vuid, stage.SiteOf(it));
    }
  });
}

}  // namespace

const DevicePass device_passes::kAtomicTypes = {Run};

}  // namespace spvfit
