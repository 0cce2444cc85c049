#include "analyzer/query/descriptors.h"

namespace spvfit {

DescriptorKind DescriptorKindOf(const Module& module, spv::StorageClass storage, Instruction type) {
  using enum DescriptorKind;
  if (storage == spv::StorageClass::StorageBuffer)
    return IsBlock(module, type) ? kStorageBuffer : kNone;
  if (storage == spv::StorageClass::Uniform) {
    if (IsBlock(module, type)) return kUniformBuffer;
    return IsBufferBlock(module, type) ? kStorageBuffer : kNone;
  }
  if (storage != spv::StorageClass::UniformConstant) return kNone;

  type = WithoutArrays(module, type);
  if (type.is(Op::OpTypeSampler)) return kSampler;
  if (type.is(Op::OpTypeAccelerationStructureKHR)) return kAccelerationStructure;
  if (type.is(Op::OpTypeTensorARM)) return kTensor;
  const ImageType image = ImageType::Of(module, type);
  if (!image) return kNone;
  if (image.dim() == spv::Dim::SubpassData) return kInputAttachment;
  if (image.dim() == spv::Dim::Buffer)
    return image.without_sampler() ? kStorageTexelBuffer : kUniformTexelBuffer;
  if (type.is(Op::OpTypeSampledImage)) return kCombinedImageSampler;
  return image.without_sampler() ? kStorageImage : kSampledImage;
}

}  // namespace spvfit
