// The constant offsets of samples, fetches and gathers.

#include <algorithm>

#include "analyzer/query/image_operands.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using Mask = spv::ImageOperandsMask;
using enum vk::Property;

struct Range {
  vk::Property least;
  std::string_view least_vuid;
  vk::Property greatest;
  std::string_view greatest_vuid;
  std::string_view unit;
};

constexpr Range kSample = {minTexelOffset, "VUID-RuntimeSpirv-OpImageSample-06435", maxTexelOffset,
                           "VUID-RuntimeSpirv-OpImageSample-06436", "as a texel offset"};
constexpr Range kGather = {minTexelGatherOffset, "VUID-RuntimeSpirv-OpImage-06376",
                           maxTexelGatherOffset, "VUID-RuntimeSpirv-OpImage-06377",
                           "as a gather offset"};

// Without the feature, a device need have no range of gather offsets (Vulkan, "Required Limits").
void RequireRange(const Stage& stage, Instruction it, vk::Property bound, std::string_view vuid,
                  DeviceNeeds& needs) {
  if (std::ranges::count(needs.features, vuid, &FeatureNeed::vuid) != 0) return;
  needs.features.push_back({.any_of = {vk::Feature::shaderImageGatherExtended},
                            .what = "a gather with an offset",
                            .vuid = std::string(vuid),
                            .site = stage.SiteOf(it),
                            .unless_limit = bound});
}

void AddOffset(const Stage& stage, Instruction it, Id offset, DeviceNeeds& needs) {
  const Module& module = stage.module;
  const uint32_t width = WidthOf(ScalarOf(module, WithoutArrays(module, module.TypeOf(offset))));
  if (width == 0) return;
  const std::vector<Scalar> scalars = stage.constants.Scalars(offset);
  Amount below = scalars.empty() ? Amount::AtLeast(0) : Amount();
  Amount above = below;
  for (const Scalar scalar : scalars) {
    if (!scalar) {
      below += Amount::AtLeast(0);
      above += Amount::AtLeast(0);
    } else if (const int64_t value = SignExtend(*scalar, width); value < 0) {
      below = Max(below, -static_cast<uint64_t>(value));
    } else {
      above = Max(above, value);
    }
  }
  if (IsGather(it) && above != Amount())
    RequireRange(stage, it, kGather.greatest, kGather.greatest_vuid, needs);
  if (IsGather(it) && below != Amount())
    RequireRange(stage, it, kGather.least, kGather.least_vuid, needs);
  const Range& range = IsGather(it) ? kGather : kSample;
  AddLimit(needs, {.limit = range.least,
                   .amount = below,
                   .unit = std::string(range.unit),
                   .vuid = std::string(range.least_vuid),
                   .site = stage.SiteOf(it),
                   .negative = true,
                   .inputs = {offset}});
  AddLimit(needs, {.limit = range.greatest,
                   .amount = above,
                   .unit = std::string(range.unit),
                   .vuid = std::string(range.greatest_vuid),
                   .site = stage.SiteOf(it),
                   .inputs = {offset}});
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (stage.Is({spv::ExecutionModel::Kernel})) return;
  stage.ForEachCandidate(OpcodeClass::kImage, [&](Instruction it) {
    if (it.is(Op::OpImageRead) || it.is(Op::OpImageSparseRead) || it.is(Op::OpImageWrite)) return;
    const ImageOperands operands(it);
    for (const Mask bit : {Mask::ConstOffset, Mask::Offset, Mask::ConstOffsets}) {
      // Any other offset is known only when the shader runs.
      if (operands.Has(bit) && IsConstant(stage.module.Def(operands.Get(bit))) && stage.Reaches(it))
        AddOffset(stage, it, operands.Get(bit), needs);
    }
  });
}

}  // namespace

const DevicePass device_passes::kTexelOffsets = {.run = Run, .measures = true};

}  // namespace spvfit
