#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "analyzer/grammar/sets.h"
#include "profiles/model/stated_limits.h"
#include "profiles/opencl/section.h"
#include "profiles/vulkan/formats.h"
#include "profiles/vulkan/registry.h"

namespace spvfit {

enum class DeviceType : uint8_t {
  kUnknown,
  kOther,
  kIntegratedGpu,
  kDiscreteGpu,
  kVirtualGpu,
  kCpu
};

inline constexpr auto kDeviceTypeNames = std::to_array<std::string_view>(
    {"unknown", "other", "integrated_gpu", "discrete_gpu", "virtual_gpu", "cpu"});

// One row of VkCooperativeMatrixPropertiesKHR or its relatives.
struct CooperativeMatrix {
  uint32_t m = 0;
  uint32_t n = 0;
  uint32_t k = 0;
  spv::ComponentType a{};
  spv::ComponentType b{};
  spv::ComponentType c{};
  spv::ComponentType result{};
  spv::Scope scope = spv::Scope::Subgroup;
  bool saturating = false;
  // From VkCooperativeMatrixFlexibleDimensionsPropertiesNV: any multiples of m, n and k will do.
  bool flexible = false;
  // For a flexible row of Workgroup scope, the size that the workgroup must have; zero for any.
  uint32_t workgroup_invocations = 0;

  friend auto operator<=>(const CooperativeMatrix&, const CooperativeMatrix&) = default;
};

// One row of VkCooperativeVectorPropertiesNV.
struct CooperativeVector {
  spv::ComponentType input{};
  spv::ComponentType input_interpretation{};
  spv::ComponentType matrix_interpretation{};
  spv::ComponentType bias_interpretation{};
  spv::ComponentType result{};
  bool transpose = false;

  friend auto operator<=>(const CooperativeVector&, const CooperativeVector&) = default;
};

// spv::ComponentType has VkComponentTypeKHR's values, but lacks this one.
inline constexpr auto kBFloat16Component = static_cast<spv::ComponentType>(1000141000);

// What a profile states of image formats, beyond what Vulkan requires. No use is in two sets.
struct StatedFormats {
  vk::FormatUseSet offered;
  // Some devices do not conform, so a denial outranks what Vulkan requires.
  vk::FormatUseSet denied;
  vk::FormatUseSet unknown;

  friend bool operator==(const StatedFormats&, const StatedFormats&) = default;
};

// The `vulkan:` section. Its properties are in Profile::limits.
struct VulkanProfile {
  int api_minor = 0;
  vk::ExtensionSet extensions;
  vk::FeatureSet features;
  // What the source of the profile did not say.
  vk::FeatureSet unknown_features;
  vk::PropertySet unknown_properties;
  // Unknown when left out.
  std::optional<std::set<CooperativeMatrix>> cooperative_matrices;
  std::optional<std::set<CooperativeVector>> cooperative_vectors;
  StatedFormats formats;

  friend bool operator==(const VulkanProfile&, const VulkanProfile&) = default;
};

// A target as its author stated it, with `extends` applied. Target works out what follows from it.
struct Profile {
  std::string name;
  std::string description;
  std::optional<Version> version;
  CapabilitySet capabilities;
  ExtensionSet extensions;
  std::set<std::string, std::less<>> private_extensions;
  std::optional<uint32_t> vendor_id;
  std::optional<uint32_t> device_id;
  DeviceType device_type = DeviceType::kUnknown;
  // Masks and enumerations have Vulkan's values, and Booleans are 0 or 1.
  StatedLimits limits;
  std::optional<VulkanProfile> vulkan;
  std::optional<OpenClProfile> opencl;

  friend bool operator==(const Profile&, const Profile&) = default;
};

}  // namespace spvfit
