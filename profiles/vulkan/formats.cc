#include "profiles/vulkan/formats.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace spvfit::vk {
namespace {

using enum Access;
using enum Format;

FormatUseSet Uses(const FormatSet& formats, const AccessSet& accesses) {
  FormatUseSet uses;
  for (const Format format : formats) {
    for (const Access access : accesses) uses.insert({format, access});
  }
  return uses;
}

// The tables of Vulkan's "Required Format Support", which vk.xml does not hold.
std::vector<RequiredFormats> ListRequiredFormats() {
  const FormatSet storage = {
      R8G8B8A8_UNORM,    R8G8B8A8_SNORM,    R8G8B8A8_UINT,       R8G8B8A8_SINT,
      R16G16B16A16_UINT, R16G16B16A16_SINT, R16G16B16A16_SFLOAT, R32_UINT,
      R32_SINT,          R32_SFLOAT,        R32G32_UINT,         R32G32_SINT,
      R32G32_SFLOAT,     R32G32B32A32_UINT, R32G32B32A32_SINT,   R32G32B32A32_SFLOAT};
  const FormatSet uniform_only = {R8_UNORM,
                                  R8_SNORM,
                                  R8_UINT,
                                  R8_SINT,
                                  R8G8_UNORM,
                                  R8G8_SNORM,
                                  R8G8_UINT,
                                  R8G8_SINT,
                                  A2B10G10R10_UNORM_PACK32,
                                  A2B10G10R10_UINT_PACK32,
                                  R16_UINT,
                                  R16_SINT,
                                  R16_SFLOAT,
                                  R16G16_UINT,
                                  R16G16_SINT,
                                  R16G16_SFLOAT,
                                  B10G11R11_UFLOAT_PACK32};
  const FormatSet normalized_16 = {R16_UNORM,    R16_SNORM,          R16G16_UNORM,
                                   R16G16_SNORM, R16G16B16A16_UNORM, R16G16B16A16_SNORM};
  const FormatUseSet float_atomics = {{R32_SFLOAT, kStorageImageAtomic}};
  return {
      {Condition::Api(0), Uses(storage, {kStorageImage, kStorageTexelBuffer, kUniformTexelBuffer})},
      {Condition::Api(0), Uses(uniform_only, {kUniformTexelBuffer})},
      // The tables marked the texel buffer's atomics, here and for vectors of halves, until they
      // gained a column for VK_KHR_copy_memory_indirect. See the tables of version 1.4.312.
      {Condition::Api(0),
       Uses({R32_UINT, R32_SINT}, {kStorageImageAtomic, kStorageTexelBufferAtomic})},
      {Feature::shaderStorageImageExtendedFormats,
       Uses(uniform_only | normalized_16, {kStorageImage})},
      {Feature::shaderImageFloat32Atomics, float_atomics},
      {Feature::shaderImageFloat32AtomicAdd, float_atomics},
      {Feature::shaderImageFloat32AtomicMinMax, float_atomics},
      {Feature::shaderImageInt64Atomics,
       Uses({R64_UINT, R64_SINT}, {kStorageImage, kStorageImageAtomic})},
      {Feature::shaderFloat16VectorAtomics,
       Uses({R16G16_SFLOAT, R16G16B16A16_SFLOAT},
            {kStorageImageAtomic, kStorageTexelBuffer, kStorageTexelBufferAtomic})},
  };
}

}  // namespace

const NamedValue& BitOf(Access access) {
  const std::string name =
      absl::StrCat("VK_FORMAT_FEATURE_", absl::AsciiStrToUpper(NameOf(access)), "_BIT");
  return *std::ranges::find(FormatFeatureBits(), name, &NamedValue::name);
}

std::string NameOf(FormatUse use) {
  return absl::StrCat(NameOf(use.format), " ", NameOf(use.access));
}

std::span<const RequiredFormats> RequiredFormatUses() {
  static const std::vector<RequiredFormats> kRows = ListRequiredFormats();
  return kRows;
}

}  // namespace spvfit::vk
