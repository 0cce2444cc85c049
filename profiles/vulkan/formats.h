// What a shader can do with an image format, and what of that Vulkan requires of every device.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "profiles/vulkan/registry.h"

namespace spvfit::vk {

// The bits of VkFormatFeatureFlags that a shader's declarations can call for.
enum class Access : uint8_t {
  kStorageImage,
  kStorageImageAtomic,
  kStorageTexelBuffer,
  kStorageTexelBufferAtomic,
  kUniformTexelBuffer
};

// By Access. Each is the name of its bit, in lower case and without the prefix and the suffix.
inline constexpr auto kAccessNames = std::to_array<std::string_view>(
    {"storage_image", "storage_image_atomic", "storage_texel_buffer", "storage_texel_buffer_atomic",
     "uniform_texel_buffer"});

using AccessSet = EnumSet<Access, kAccessNames.size()>;

inline std::string_view NameOf(Access access) { return kAccessNames[static_cast<size_t>(access)]; }
// Such as VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT.
const NamedValue& BitOf(Access access);
// Whether a device reports the access in `bufferFeatures`, and not for each tiling of an image.
inline bool IsOfBuffer(Access access) { return access >= Access::kStorageTexelBuffer; }
// The member of VkFormatProperties that an application usually looks at.
inline std::string_view MemberOf(Access access) {
  return IsOfBuffer(access) ? "bufferFeatures" : "optimalTilingFeatures";
}

// One way to use one format.
struct FormatUse {
  Format format{};
  Access access{};

  friend auto operator<=>(const FormatUse&, const FormatUse&) = default;
};

// Such as "VK_FORMAT_R8_UNORM storage_image".
std::string NameOf(FormatUse use);

}  // namespace spvfit::vk

template <>
struct spvfit::DenseIndex<spvfit::vk::FormatUse> {
  static constexpr size_t Of(vk::FormatUse use) {
    return (static_cast<size_t>(use.format) * vk::kAccessNames.size()) +
           static_cast<size_t>(use.access);
  }
  static constexpr vk::FormatUse At(size_t index) {
    return {static_cast<vk::Format>(index / vk::kAccessNames.size()),
            static_cast<vk::Access>(index % vk::kAccessNames.size())};
  }
};

namespace spvfit::vk {

using FormatUseSet = EnumSet<FormatUse, kFormatCount * kAccessNames.size()>;

// A device that meets `owner` must allow all of `uses`.
struct RequiredFormats {
  Condition owner;
  FormatUseSet uses;
};

std::span<const RequiredFormats> RequiredFormatUses();

}  // namespace spvfit::vk
