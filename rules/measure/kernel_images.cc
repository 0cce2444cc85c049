// The kinds of image that a kernel declares, and the operands of its image instructions:
// "Validation Rules", "OpenCL Extensions", and "Coordinate Format" and "Data Format for Reading and
// Writing Images".

#include "absl/strings/str_cat.h"
#include "analyzer/query/image_operands.h"
#include "analyzer/query/kernel_types.h"
#include "profiles/opencl/options.h"
#include "rules/measure/kernel_code.h"

namespace spvfit {
namespace {

using enum Op;
using Operand = spv::ImageOperandsMask;

void Require(const KernelCode& code, std::string_view option, std::string_view what,
             Instruction it) {
  code.Require({option}, what, it, {.refines = Capability::ImageBasic});
}

void AddType(const KernelCode& code, Instruction type) {
  const ImageType image = {type};
  if (DepthOf(image) == 1) Require(code, cl::kDepthImages, "a depth image", type);
  if (image.multisampled()) Require(code, cl::kMultisampledImages, "a multisampled image", type);
  // The API Specification, "OpenCL Embedded Profile".
  if (image.dim() == spv::Dim::Dim3D) Require(code, cl::k3dImages, "a 3D image", type);
}

bool MayBeNonzero(const KernelCode& code, Id level) {
  // The sign bit aside, since -0.0 is zero too.
  constexpr uint64_t kMagnitude = 0x7FFFFFFF;
  return level != 0 && (code.constants.Value(level).value_or(1) & kMagnitude) != 0;
}

void RequireLevels(const KernelCode& code, Instruction it) {
  code.Require({it.is(OpImageWrite) ? "cl_khr_mipmap_image_writes" : "cl_khr_mipmap_image"},
               "a level of detail other than zero", it,
               {.refines = Capability::ImageMipmap, .is_met_by_capability = true});
}

void AddOperands(const KernelCode& code, Instruction it) {
  const ImageOperands operands(it);
  if (operands.Has(Operand::ConstOffset))
    code.Forbid("an image instruction must not have a ConstOffset", it);
  if (operands.Has(Operand::Grad) || MayBeNonzero(code, operands.Get(Operand::Lod)))
    RequireLevels(code, it);
  // Level Zero's SPIR-V Programming Guide, "Validation Rules", forbids what OpenCL allows.
  if (it.is(OpImageWrite) && it.arg(3) != 0)
    Require(code, cl::kImageWriteOperands, "a write with image operands", it);
}

// Whether a sampler is a literal that works only with float coordinates.
bool NeedsFloatCoordinates(const Module& module, Id sampled_image) {
  const Instruction combined = module.Def(sampled_image);
  const Instruction sampler = combined.is(OpSampledImage) ? module.Def(combined.arg(1)) : combined;
  return sampler.is(OpConstantSampler) &&
         (sampler.arg<spv::SamplerAddressingMode>(0) > spv::SamplerAddressingMode::Clamp ||
          sampler.arg(1) != 0 ||
          sampler.arg<spv::SamplerFilterMode>(2) != spv::SamplerFilterMode::Nearest);
}

void AddCoordinate(const KernelCode& code, Instruction it, ImageType image) {
  const Instruction type = code.module.TypeOf(it.arg(1));
  const Instruction scalar = ScalarOf(code.module, type);
  const uint32_t axes = (image.dim() == spv::Dim::Dim3D   ? 3
                         : image.dim() == spv::Dim::Dim2D ? 2
                                                          : 1) +
                        (image.arrayed() ? 1 : 0);
  const uint32_t count = axes == 3 ? 4 : axes;
  if (ComponentCount(type) != count || WidthOf(scalar) != 32) {
    code.Forbid(absl::StrCat("a coordinate in this image must have ", count,
                             count == 1 ? " component" : " components", " of 32 bits"),
                it);
  } else if (it.is(OpImageWrite) && !IsInteger(scalar)) {
    code.Forbid("a write to an image must have an integer coordinate", it);
  } else if (IsInteger(scalar) && NeedsFloatCoordinates(code.module, it.arg(0))) {
    code.Forbid("an integer coordinate needs a sampler that does not normalize, filter or repeat",
                it);
  }
}

void AddTexel(const KernelCode& code, Instruction it, ImageType image) {
  const Instruction type =
      it.is(OpImageWrite) ? code.module.TypeOf(it.arg(2)) : code.module.ResultType(it);
  const Instruction scalar = ScalarOf(code.module, type);
  if (WidthOf(scalar) != 32 && !IsHalf(scalar))
    code.Forbid("a texel must be of halves, floats or 32-bit integers", it);
  // SPIR-V itself gives every sample four components.
  const bool is_scalar = DepthOf(image) == 1 && !it.is(OpImageSampleExplicitLod);
  if (ComponentCount(type) != (is_scalar ? 1 : 4))
    code.Forbid(is_scalar ? "a depth texel must be a scalar" : "a texel must have 4 components",
                it);
}

void AddAccess(const KernelCode& code, Instruction it) {
  const ImageType image = ImageType::Of(code.module, code.module.TypeOf(it.arg(0)));
  if (!image) return;
  AddOperands(code, it);
  AddCoordinate(code, it, image);
  AddTexel(code, it, image);
  if (image.multisampled() && !it.is(OpImageRead))
    code.Forbid("a multisampled image may only be queried, or read without a sampler", it);
  if (it.is(OpImageWrite) && image.dim() == spv::Dim::Dim3D)
    Require(code, cl::k3dImageWrites, "a write to a 3D image", it);
}

}  // namespace

void AddKernelImages(const KernelCode& code) {
  code.ForEach({OpTypeImage}, [&](Instruction it) { AddType(code, it); });
  code.ForEach({OpImageRead, OpImageSampleExplicitLod, OpImageWrite},
               [&](Instruction it) { AddAccess(code, it); });
  code.ForEach({OpImageQuerySizeLod}, [&](Instruction it) {
    if (MayBeNonzero(code, it.arg(1))) RequireLevels(code, it);
  });
}

}  // namespace spvfit
