#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "analyzer/grammar/sets.h"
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
  std::map<vk::Property, int64_t> limits;

  friend bool operator==(const Profile&, const Profile&) = default;
};

}  // namespace spvfit
