// Weighted sampling, box filters and block matching (VK_QCOM_image_processing and its sequel).
// SPIRV-Tools checks the decorations that their images must have.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "analyzer/query/pointers.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

// Whether a sampled image was loaded from a tile attachment.
bool IsTileAttachment(const Module& module, Id sampled_image) {
  Instruction it = module.Def(sampled_image);
  while (const Instruction source = DescriptorSourceOf(module, it)) it = source;
  return it.is(Op::OpLoad) &&
         StorageClassOf(module.TypeOf(it.arg(0))) == spv::StorageClass::TileAttachmentQCOM;
}

bool IsPlainTexture(ImageType image) {
  constexpr size_t kDepth = 2;
  return image.instruction.arg(kDepth) == 0 && !image.multisampled() && !image.without_sampler() &&
         !image.usage_known_at_run_time();
}

// A size that is no constant is known only when the shader runs.
void AddBlockSize(const Stage& stage, Instruction it, std::string_view vuid, DeviceNeeds& needs) {
  const Id size = it.arg(4);
  const std::vector<Scalar> axes = stage.constants.Scalars(size);
  for (size_t axis = 0; axis < std::min<size_t>(axes.size(), 2); ++axis) {
    AddLimit(needs, {.limit = vk::OnAxis(vk::Property::maxBlockMatchRegion_0, axis),
                     .amount = Amount::Count(axes[axis]),
                     .unit = axis == 0 ? "texels across a block" : "texels down a block",
                     .vuid = std::string(vuid),
                     .site = stage.SiteOf(it),
                     .inputs = {size}});
  }
}

// The rule bounds only the height.
void AddBoxSize(const Stage& stage, Instruction it, DeviceNeeds& needs) {
  const Id size = it.arg(2);
  const std::vector<Scalar> axes = stage.constants.Scalars(size);
  if (axes.size() != 2 || WidthOf(ScalarOf(stage.module, stage.module.TypeOf(size))) != 32) return;
  const auto height = std::bit_cast<float>(static_cast<uint32_t>(axes[1].value_or(0)));
  if (!(height > 0)) return;
  AddLimit(needs, {.limit = vk::Property::maxBoxFilterBlockSize_1,
                   .amount = static_cast<uint64_t>(std::min<double>(std::ceil(height), UINT32_MAX)),
                   .unit = "texels down a box filter",
                   .vuid = "VUID-RuntimeSpirv-OpImageBoxFilterQCOM-06989",
                   .site = stage.SiteOf(it),
                   .inputs = {size}});
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  const Module& module = stage.module;
  const auto image_at = [&](Instruction it, size_t operand) {
    if (IsTileAttachment(module, it.arg(operand)))
      needs.Require({vk::Feature::tileShadingImageProcessing},
                    "image processing on a tile attachment",
                    "VUID-RuntimeSpirv-tileShadingImageProcessing-10712", stage.SiteOf(it));
    return ImageType::Of(module, module.TypeOf(it.arg(operand)));
  };
  stage.ForEach({Op::OpImageBoxFilterQCOM, Op::OpImageSampleWeightedQCOM}, [&](Instruction it) {
    image_at(it, 0);
    if (it.is(Op::OpImageBoxFilterQCOM)) return AddBoxSize(stage, it, needs);
    // The rule names only 2D, but "Weight Image Sampling" takes a view of a 2D or a 1D image, and
    // "1D Separable Weight Filters" lays the latter out.
    const ImageType weights = image_at(it, 2);
    if (!IsPlainTexture(weights) || !weights.arrayed() ||
        (weights.dim() != spv::Dim::Dim2D && weights.dim() != spv::Dim::Dim1D))
      needs.faults.push_back(
          {"a weight image must be a sampled 1D or 2D array, neither depth nor multisampled",
           "VUID-RuntimeSpirv-OpImageSampleWeightedQCOM-06980", stage.SiteOf(it)});
  });
  const auto block_match = [&](std::string_view vuid, std::string_view size_vuid) {
    return [&, vuid, size_vuid](Instruction it) {
      AddBlockSize(stage, it, size_vuid, needs);
      const auto unfit = [](ImageType image) {
        return !IsPlainTexture(image) || image.arrayed() || image.dim() != spv::Dim::Dim2D;
      };
      if (std::ranges::any_of(std::array{image_at(it, 0), image_at(it, 2)}, unfit))
        needs.faults.push_back(
            {"block matching takes sampled 2D images that are not arrayed, depth or multisampled",
             std::string(vuid), stage.SiteOf(it)});
    };
  };
  stage.ForEach({Op::OpImageBlockMatchSSDQCOM, Op::OpImageBlockMatchSADQCOM},
                block_match("VUID-RuntimeSpirv-OpImageBlockMatchSSDQCOM-06983",
                            "VUID-RuntimeSpirv-OpImageBlockMatchSSDQCOM-06988"));
  stage.ForEach({Op::OpImageBlockMatchWindowSSDQCOM, Op::OpImageBlockMatchWindowSADQCOM,
                 Op::OpImageBlockMatchGatherSSDQCOM, Op::OpImageBlockMatchGatherSADQCOM},
                block_match("VUID-RuntimeSpirv-OpImageBlockMatchWindow-09220",
                            "VUID-RuntimeSpirv-maxBlockMatchRegion-09225"));
}

}  // namespace

const DevicePass device_passes::kImageProcessing = {.run = Run};

}  // namespace spvfit
