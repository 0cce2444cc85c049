// Image types and the operations on them (SPIR-V 3.2.30, "Capability"; the AMD image extensions).

#include <algorithm>
#include <array>

#include "analyzer/query/image_operands.h"
#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;
using spv::Dim;
using Operand = spv::ImageOperandsMask;

void AddStorageType(ImageType image, Basis basis, NeedList& needs) {
  const auto add = [&](bool applies, std::string_view what, Capability capability) {
    if (applies) needs.Require(image.instruction, what, {capability}, basis);
  };
  add(image.dim() == Dim::Dim1D, "a 1D storage image", Image1D);
  add(image.dim() == Dim::Rect, "a rectangle storage image", ImageRect);
  add(image.dim() == Dim::Buffer, "a storage texel buffer", ImageBuffer);
  add(image.dim() == Dim::Cube && image.arrayed(), "an arrayed cube storage image", ImageCubeArray);
  add(image.multisampled(), "a multisampled storage image", StorageImageMultisample);
  add(image.multisampled() && image.arrayed(), "an arrayed multisampled storage image",
      ImageMSArray);
}

void AddType(const PassContext& context, ImageType image, NeedList& needs) {
  const Instruction type = image.instruction;
  if (image.is_storage()) AddStorageType(image, Basis::kRequired, needs);
  if (image.usage_known_at_run_time()) AddStorageType(image, Basis::kPossible, needs);
  if (context.declared.is_kernel) {
    if (image.read_write()) needs.Require(type, "a read-write image in a kernel", {ImageReadWrite});
    return;
  }
  if (image.dim() == Dim::Cube && image.arrayed() && !image.without_sampler()) {
    needs.Require(type, "an arrayed cube image", {SampledCubeArray}, Basis::kOftenOmitted);
  }
  const Instruction texel = context.module.Def(image.sampled_type());
  if (IsInteger(texel) && WidthOf(texel) == 64)
    needs.Require(type, "an image of 64-bit integers", {Int64ImageEXT});
  if (IsHalf(texel)) needs.Protect(type, "an image of 16-bit floats", {Float16ImageAMD});
}

void AddKernelOperation(const Module& module, Instruction it, NeedList& needs) {
  const Id lod = ImageOperands(it).Get(Operand::Lod);
  // The sign bit aside, since -0.0 is zero too.
  constexpr uint64_t kMagnitude = 0x7FFFFFFF;
  const bool nonzero = lod != 0 && (FixedValue(module, lod).value_or(1) & kMagnitude) != 0;
  // The OpenCL SPIR-V Environment Specification, "cl_khr_mipmap_image": a device may sample any
  // level and still lack the capability.
  if (nonzero) {
    needs.Require(it, "a level of detail other than zero in a kernel", {ImageMipmap},
                  it.is(Op::OpImageSampleExplicitLod) ? Basis::kPossible : Basis::kRequired);
  }
  if (lod != 0 && (it.is(Op::OpImageRead) || it.is(Op::OpImageWrite))) {
    needs.Require(it, "reading or writing an image at a level of detail",
                  {ImageMipmap, ImageReadWriteLodAMD});
  }
  if (it.is(Op::OpImageQueryLevels) || it.is(Op::OpImageQuerySizeLod))
    needs.Protect(it, "a query about an image's levels", {ImageMipmap});
}

// SPV_AMD_gpu_shader_half_float_fetch, on the core's instructions.
bool HasHalfOperand(const Module& module, Instruction it) {
  const ImageOperands operands(it);
  const auto is_half = [&](Id id) { return IsHalf(ScalarOf(module, module.TypeOf(id))); };
  return it.opcode() <= Op::OpImageSparseRead &&
         std::ranges::any_of(
             std::array{it.arg(1), operands.Get(Operand::Bias), operands.Get(Operand::Lod),
                        operands.Get(Operand::Grad), operands.Get(Operand::MinLod)},
             is_half);
}

void AddShaderOperation(const Module& module, Instruction it, NeedList& needs) {
  const ImageOperands operands(it);
  const bool writes = it.is(Op::OpImageWrite);
  if (writes || it.is(Op::OpImageRead) || it.is(Op::OpImageSparseRead)) {
    const ImageType image = ImageType::Of(module, module.TypeOf(it.arg(0)));
    if (image && image.format() == spv::ImageFormat::Unknown && !image.is_attachment()) {
      needs.Require(
          it, writes ? "writing an image of unknown format" : "reading an image of unknown format",
          {writes ? StorageImageWriteWithoutFormat : StorageImageReadWithoutFormat});
    }
    if (operands.Has(Operand::Lod))
      needs.Require(it, "reading or writing an image at a level of detail", {ImageReadWriteLodAMD});
  }
  if (IsGather(it) && (operands.Has(Operand::Bias) || operands.Has(Operand::Lod))) {
    needs.Require(it, "a gather with a bias or a level of detail", {ImageGatherBiasLodAMD});
  }
  if (operands.Has(Operand::Offsets))
    needs.Require(it, "a gather with Offsets", {ImageGatherExtended});

  Instruction texel = writes ? module.TypeOf(it.arg(2)) : module.ResultType(it);
  if (texel.is(Op::OpTypeStruct)) texel = PartAt(module, texel, 1);
  if (IsHalf(ScalarOf(module, texel)))
    needs.Require(it, "an image operation on 16-bit floats", {Float16ImageAMD});
  if (HasHalfOperand(module, it)) {
    needs.Require(it, "a 16-bit float as an image's coordinate or level of detail",
                  {Float16ImageAMD}, Basis::kOftenOmitted);
  }
}

void Run(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  const bool is_kernel = context.declared.is_kernel;
  if (!module.Has(Op::OpTypeImage) && !module.Has(Op::OpTypeSampler)) return;
  for (const Instruction type : module.All(Op::OpTypeImage)) AddType(context, {type}, needs);
  module.ForEach(OpcodeClass::kImage, [&](Instruction it) {
    (is_kernel ? AddKernelOperation : AddShaderOperation)(module, it, needs);
  });
  if (is_kernel) {
    module.ForEach({Op::OpTypeImage, Op::OpTypeSampler}, [&](Instruction type) {
      needs.Require(type, "an image or sampler in a kernel", {ImageBasic});
    });
  }
  // SPV_NV_bindless_texture makes images ordinary values.
  module.ForEach({Op::OpSelect, Op::OpPhi}, [&](Instruction it) {
    if (IsImageOrSampler(module.ResultType(it)) && (it.is(Op::OpSelect) || !is_kernel)) {
      needs.Require(it, "choosing between images or samplers", {BindlessTextureNV});
    }
  });
}

constexpr std::array kDecided = {Image1D,
                                 ImageRect,
                                 ImageBuffer,
                                 ImageCubeArray,
                                 SampledCubeArray,
                                 ImageMSArray,
                                 StorageImageMultisample,
                                 StorageImageReadWithoutFormat,
                                 StorageImageWriteWithoutFormat,
                                 Int64ImageEXT,
                                 ImageBasic,
                                 ImageReadWrite,
                                 ImageMipmap,
                                 ImageReadWriteLodAMD,
                                 ImageGatherBiasLodAMD,
                                 Float16ImageAMD};

}  // namespace

const Pass passes::kImages = {"images", Run, kDecided};

}  // namespace spvfit
