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

  Limit OnAxis(size_t axis) const { return static_cast<Limit>(static_cast<size_t>(first) + axis); }
};

inline constexpr auto kLimitQueries = std::to_array<LimitQuery>({
    {"CL_DEVICE_MAX_WORK_ITEM_SIZES", Limit::kWorkItemSizeX, 3},
    {"CL_DEVICE_MAX_WORK_GROUP_SIZE", Limit::kWorkGroupSize},
    {"CL_DEVICE_LOCAL_MEM_SIZE", Limit::kLocalMemSize, 1, 32768, 1024},
    {"CL_DEVICE_MAX_PARAMETER_SIZE", Limit::kParameterSize, 1, 1024, 256},
    {"CL_DEVICE_MAX_CONSTANT_ARGS", Limit::kConstantArgs, 1, 8, 4},
});

const LimitQuery& QueryOf(Limit limit);
// With its axis, as in "CL_DEVICE_MAX_WORK_ITEM_SIZES[0]".
std::string NameOf(Limit limit);
PropertyValue ValueOf(const OpenClProfile& device, Limit limit);

// Whether the device has an option: stated, mandatory in its version, or given by another.
Offer Has(const OpenClProfile& device, std::string_view option);

// Whether the device takes any SPIR-V at all.
Offer TakesSpirv(const Profile& profile);

// The SPIR-V versions of a profile that lists none.
std::set<Version> DefaultIlVersions(Api api);

// The width of pointers; empty if it is either, or unknown.
std::optional<uint32_t> AddressBits(const OpenClProfile& device);

// The same device, with every option, limit and unknown that follows stated outright.
OpenClProfile SpelledOut(const OpenClProfile& device);

}  // namespace spvfit::cl
