// The formats that storage images and texel buffers declare, and the atomics on them.

#include <algorithm>
#include <optional>

#include "profiles/vulkan/formats.h"
#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using enum vk::Access;

// Empty for an image that declares no format, or that is only sampled.
std::optional<vk::FormatUse> UseOf(ImageType image, bool atomic = false) {
  const std::optional<vk::Format> format = image ? vk::FormatOf(image.format()) : std::nullopt;
  if (!format) return std::nullopt;
  if (image.dim() == spv::Dim::Buffer) {
    if (!image.is_storage()) return {{*format, kUniformTexelBuffer}};
    return {{*format, atomic ? kStorageTexelBufferAtomic : kStorageTexelBuffer}};
  }
  if (!image.is_storage()) return std::nullopt;
  return {{*format, atomic ? kStorageImageAtomic : kStorageImage}};
}

void Add(const Stage& stage, Instruction it, std::optional<vk::FormatUse> use, DeviceNeeds& needs) {
  if (!use) return;
  const Site site = stage.SiteOf(it);
  auto need = std::ranges::find(needs.formats, *use, &FormatNeed::use);
  if (need == needs.formats.end()) need = needs.formats.insert(need, {*use, site});
  if (it.is(Op::OpVariable) || it.is(Op::OpUntypedVariableKHR)) need->variables.push_back(site);
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  const Module& module = stage.module;
  if (std::ranges::none_of(module.All(Op::OpTypeImage), [](Instruction it) {
        return ImageType{it}.format() != spv::ImageFormat::Unknown;
      }))
    return;
  for (const Instruction it : stage.Variables(spv::StorageClass::UniformConstant))
    Add(stage, it, UseOf(ImageType::Of(module, WithoutArrays(module, DataTypeOf(module, it)))),
        needs);
  // An image from a descriptor heap has no variable of its own.
  stage.ForEach({Op::OpLoad}, [&](Instruction it) {
    Add(stage, it, UseOf(ImageType::Of(module, module.ResultType(it))), needs);
  });
  // Only atomics may use a pointer to a texel.
  stage.ForEach({Op::OpImageTexelPointer, Op::OpUntypedImageTexelPointerEXT}, [&](Instruction it) {
    const ImageType image = ImageType::Of(module, it.is(Op::OpImageTexelPointer)
                                                      ? PointeeOf(module, module.TypeOf(it.arg(0)))
                                                      : module.Def(it.arg(0)));
    Add(stage, it, UseOf(image), needs);
    Add(stage, it, UseOf(image, /*atomic=*/true), needs);
  });
}

}  // namespace

const DevicePass device_passes::kStorageFormats = {Run};

}  // namespace spvfit
