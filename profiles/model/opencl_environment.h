// What follows from an `opencl:` section.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "profiles/model/target.h"
#include "profiles/opencl/options.h"

namespace spvfit::cl {

// Names that `unknown` may hold, beside those of options and limits.
inline constexpr std::string_view kAddressBits = "address_bits";
inline constexpr std::string_view kIlVersions = "il_versions";

inline constexpr std::string_view kSubGroupSizes = "CL_DEVICE_SUB_GROUP_SIZES_INTEL";
// What CL_DEVICE_IL_VERSION puts before each version.
inline constexpr std::string_view kIlPrefix = "SPIR-V_";

// A query of clGetDeviceInfo. The axes of an array are consecutive Limits.
struct LimitQuery {
  std::string_view name;
  Limit first;
  size_t axes = 1;
  // The OpenCL API Specification's least values, for the full and the embedded profile.
  int64_t full_minimum = 1;
  int64_t embedded_minimum = 1;
  // The option without which a device has no such limit; empty if every device has the limit.
  std::string_view option;
  bool in_level_zero = true;

  Limit OnAxis(size_t axis) const { return static_cast<Limit>(static_cast<size_t>(first) + axis); }
};

inline constexpr auto kLimitQueries = std::to_array<LimitQuery>({
    {"CL_DEVICE_MAX_WORK_ITEM_SIZES", Limit::kWorkItemSizeX, 3},
    {"CL_DEVICE_MAX_WORK_GROUP_SIZE", Limit::kWorkGroupSize},
    {"CL_DEVICE_LOCAL_MEM_SIZE", Limit::kLocalMemSize, 1, 32768, 1024},
    {"CL_DEVICE_MAX_PARAMETER_SIZE", Limit::kParameterSize, 1, 1024, 256},
    {"CL_DEVICE_MAX_CONSTANT_ARGS", Limit::kConstantArgs, 1, 8, 4, "", false},
    {"CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE", Limit::kConstantBufferSize, 1, 65536, 1024, "", false},
    {"CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE", Limit::kGlobalVariableSize, 1, 65536, 65536,
     kGlobalVariables, false},
    {"CL_DEVICE_MAX_READ_IMAGE_ARGS", Limit::kReadImageArgs, 1, 128, 8, kImages},
    {"CL_DEVICE_MAX_WRITE_IMAGE_ARGS", Limit::kWriteImageArgs, 1, 64, 8, kImages},
    {"CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS", Limit::kReadWriteImageArgs, 1, 64, 8, kReadWriteImages,
     false},
    {"CL_DEVICE_MAX_SAMPLERS", Limit::kSamplers, 1, 16, 8, kImages},
    {"CL_DEVICE_MAX_PIPE_ARGS", Limit::kPipeArgs, 1, 16, 16, kPipes, false},
    {"CL_DEVICE_MAX_NUM_SUB_GROUPS", Limit::kSubGroups, 1, 1, 1, kSubgroups},
    {"CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR", Limit::kNamedBarriers, 1, 8, 8, kSubgroupNamedBarrier,
     false},
});

// Limit::kArguments, which no profile states.
inline constexpr LimitQuery kArgumentCount = {
    "CL_DEVICE_MAX_PARAMETER_SIZE[arguments]", Limit::kArguments, 1, 128, 255, "", false};

const LimitQuery& QueryOf(Limit limit);
// With its axis, as in "CL_DEVICE_MAX_WORK_ITEM_SIZES[0]".
std::string NameOf(Limit limit);
PropertyValue ValueOf(const OpenClProfile& device, Limit limit);

// Whether the device has an option: stated, mandatory in its version, or given by another.
Offer Has(const OpenClProfile& device, std::string_view option);

// Whether the profile states the features of fences. If not, fences have those of atomics.
bool ListsFences(const OpenClProfile& device);

// Whether the device takes any SPIR-V at all.
Offer TakesSpirv(const Profile& profile);

// The SPIR-V versions of a profile that lists none.
std::set<Version> DefaultIlVersions(Api api);

// The width of pointers; empty if it is either, or unknown.
std::optional<uint32_t> AddressBits(const OpenClProfile& device);

// The same device, with every option, limit and unknown that follows stated outright.
OpenClProfile SpelledOut(const OpenClProfile& device);

}  // namespace spvfit::cl
