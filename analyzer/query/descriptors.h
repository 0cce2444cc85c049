#pragma once

#include <cstdint>

#include "analyzer/query/types.h"

namespace spvfit {

// Vulkan, "Shader Resource and Descriptor Type Correspondence".
enum class DescriptorKind : uint8_t {
  kNone,
  kSampler,
  kSampledImage,
  kCombinedImageSampler,
  kStorageImage,
  kUniformTexelBuffer,
  kStorageTexelBuffer,
  kUniformBuffer,
  kStorageBuffer,
  kInputAttachment,
  kAccelerationStructure,
  kTensor,
};

// The kind of descriptor that holds `type`, or an array of it, in a storage class.
DescriptorKind DescriptorKindOf(const Module& module, spv::StorageClass storage, Instruction type);

inline DescriptorKind DescriptorKindOf(const Module& module, Instruction variable) {
  return DescriptorKindOf(module, VariableClass(variable), DataTypeOf(module, variable));
}

}  // namespace spvfit
