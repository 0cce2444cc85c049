// How MLIR's SPIR-V dialect spells things (its SPIRVBase.td), for the reader and the writer.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "profiles/model/profile.h"

namespace spvfit::mlir {

template <typename T>
struct Spelling {
  std::string_view name;
  T value;
};

// The first name that a table has for a value; empty if it has none.
template <typename Table, typename T>
std::string_view NameIn(const Table& table, const T& value) {
  const auto found = std::ranges::find_if(table, [&](const auto& it) { return it.value == value; });
  return found != std::end(table) ? found->name : "";
}

// By number, since MLIR's spelling is not always the grammar's.
std::span<const Spelling<uint32_t>> Capabilities();
std::span<const std::string_view> Extensions();

// Empty if MLIR lacks the capability.
std::string_view SpellingOf(Capability capability);
bool HasExtension(std::string_view name);

enum class Client : uint8_t { kUnknown, kVulkan, kOpenCl, kMetal, kWebGpu };

inline constexpr auto kClients = std::to_array<Spelling<Client>>({
    {"Vulkan", Client::kVulkan},
    {"OpenCL", Client::kOpenCl},
    {"Metal", Client::kMetal},
    {"WebGPU", Client::kWebGpu},
    {"Unknown", Client::kUnknown},
});

// By PCI id. SwiftShader reports Google's.
inline constexpr auto kVendors = std::to_array<Spelling<std::optional<uint32_t>>>({
    {"AMD", 0x1002},
    {"Apple", 0x106B},
    {"ARM", 0x13B5},
    {"Broadcom", 0x14E4},
    {"Imagination", 0x1010},
    {"Intel", 0x8086},
    {"NVIDIA", 0x10DE},
    {"Qualcomm", 0x5143},
    {"SwiftShader", 0x1AE0},
    {"Unknown", std::nullopt},
});

inline constexpr auto kDeviceTypes = std::to_array<Spelling<DeviceType>>({
    {"CPU", DeviceType::kCpu},
    {"DiscreteGPU", DeviceType::kDiscreteGpu},
    {"IntegratedGPU", DeviceType::kIntegratedGpu},
    {"Other", DeviceType::kOther},
    {"Unknown", DeviceType::kUnknown},
});

// TargetEnvAttr::kUnknownDeviceID.
inline constexpr uint32_t kUnknownDeviceId = 0x7FFFFFFF;

// Those that a cooperative matrix can have.
inline constexpr auto kScopes = std::to_array<Spelling<spv::Scope>>({
    {"Device", spv::Scope::Device},
    {"Workgroup", spv::Scope::Workgroup},
    {"Subgroup", spv::Scope::Subgroup},
    {"QueueFamily", spv::Scope::QueueFamily},
});

// Vulkan has no signless types, so those are read as signed, like `int8` in a profile.
inline constexpr auto kComponentTypes = [] {
  using enum spv::ComponentType;
  return std::to_array<Spelling<spv::ComponentType>>({{"f16", Float16NV},
                                                      {"f32", Float32NV},
                                                      {"f64", Float64NV},
                                                      {"bf16", kBFloat16Component},
                                                      {"f8E4M3FN", FloatE4M3NV},
                                                      {"f8E5M2", FloatE5M2NV},
                                                      {"si8", SignedInt8NV},
                                                      {"si16", SignedInt16NV},
                                                      {"si32", SignedInt32NV},
                                                      {"si64", SignedInt64NV},
                                                      {"ui8", UnsignedInt8NV},
                                                      {"ui16", UnsignedInt16NV},
                                                      {"ui32", UnsignedInt32NV},
                                                      {"ui64", UnsignedInt64NV},
                                                      {"i8", SignedInt8NV},
                                                      {"i16", SignedInt16NV},
                                                      {"i32", SignedInt32NV},
                                                      {"i64", SignedInt64NV}});
}();

// A numeric parameter of `#spirv.resource_limits` (SPIRVAttributes.td).
struct ResourceLimit {
  std::string_view name;
  // For an array, the first axis.
  vk::Property property;
  std::optional<cl::Limit> opencl;
  // What MLIR assumes for each axis, if anything, when the parameter is left out.
  std::optional<std::array<int64_t, 3>> defaults;

  size_t axes() const { return vk::InfoOf(property).axes; }
  cl::Limit OpenClAxis(size_t axis) const {
    return static_cast<cl::Limit>(static_cast<size_t>(opencl.value()) + axis);
  }
};

inline constexpr auto kResourceLimits = [] {
  using enum vk::Property;
  using enum cl::Limit;
  using Axes = std::array<int64_t, 3>;
  return std::to_array<ResourceLimit>({
      {"max_compute_shared_memory_size", maxComputeSharedMemorySize, kLocalMemSize, Axes{16384}},
      {"max_compute_workgroup_invocations", maxComputeWorkGroupInvocations, kWorkGroupSize,
       Axes{128}},
      {"max_compute_workgroup_size", maxComputeWorkGroupSize_0, kWorkItemSizeX, Axes{128, 128, 64}},
      {"subgroup_size", subgroupSize, std::nullopt, Axes{32}},
      {"min_subgroup_size", minSubgroupSize},
      {"max_subgroup_size", maxSubgroupSize},
  });
}();

}  // namespace spvfit::mlir
