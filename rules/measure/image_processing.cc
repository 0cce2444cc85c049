// Weighted sampling, box filters and block matching (VK_QCOM_image_processing and its sequel).
// SPIRV-Tools checks the decorations that their images must have.

#include "analyzer/query/pointers.h"
#include "rules/measure/pass.h"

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
    if (it.is(Op::OpImageBoxFilterQCOM)) return;
    // The rule names only 2D, but "Weight Image Layout" defines 1D arrays for separable filters.
    const ImageType weights = image_at(it, 2);
    if (!IsPlainTexture(weights) || !weights.arrayed() ||
        (weights.dim() != spv::Dim::Dim2D && weights.dim() != spv::Dim::Dim1D))
      needs.faults.push_back(
          {"a weight image must be a sampled 1D or 2D array, neither depth nor multisampled",
           "VUID-RuntimeSpirv-OpImageSampleWeightedQCOM-06980", stage.SiteOf(it)});
  });
  const auto block_match = [&](std::string_view vuid) {
    return [&, vuid](Instruction it) {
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
                block_match("VUID-RuntimeSpirv-OpImageBlockMatchSSDQCOM-06983"));
  stage.ForEach({Op::OpImageBlockMatchWindowSSDQCOM, Op::OpImageBlockMatchWindowSADQCOM,
                 Op::OpImageBlockMatchGatherSSDQCOM, Op::OpImageBlockMatchGatherSADQCOM},
                block_match("VUID-RuntimeSpirv-OpImageBlockMatchWindow-09220"));
}

}  // namespace

const DevicePass device_passes::kImageProcessing = {.run = Run};

}  // namespace spvfit
