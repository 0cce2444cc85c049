// The `opencl:` section of a profile, which describes Level Zero devices too.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "analyzer/grammar/version.h"

namespace spvfit {
namespace cl {

enum class Api : uint8_t { k1_2, k2_0, k2_1, k2_2, k3_0, k3_1, kLevelZero };

inline constexpr auto kApiNames =
    std::to_array<std::string_view>({"1.2", "2.0", "2.1", "2.2", "3.0", "3.1", "level-zero"});

enum class Limit : uint8_t {
  kWorkItemSizeX,
  kWorkItemSizeY,
  kWorkItemSizeZ,
  kWorkGroupSize,
  kLocalMemSize,
  kParameterSize,
  kConstantArgs,
  kConstantBufferSize,
  kGlobalVariableSize,
  kReadImageArgs,
  kWriteImageArgs,
  kReadWriteImageArgs,
  kSamplers,
  kPipeArgs,
  kSubGroups,
  kNamedBarriers,
  // How many arguments a kernel may have. No query gives this: it follows from kParameterSize.
  kArguments
};

using Names = std::set<std::string, std::less<>>;

}  // namespace cl

struct OpenClProfile {
  cl::Api api = cl::Api::k1_2;
  // Left out, the profile stands for devices of either width.
  std::optional<uint32_t> address_bits;
  bool embedded = false;
  // Empty for a device that takes no SPIR-V.
  std::set<Version> il_versions;
  // Extensions and features: their names tell them apart.
  cl::Names options;
  // What the source of the profile did not say: options, limits, address_bits and il_versions.
  cl::Names unknown;
  std::map<cl::Limit, int64_t> limits;
  // Unknown when left out.
  std::optional<std::set<uint32_t>> sub_group_sizes;

  friend bool operator==(const OpenClProfile&, const OpenClProfile&) = default;
};

}  // namespace spvfit
