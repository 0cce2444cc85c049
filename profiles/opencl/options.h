// OpenCL's and Level Zero's options, which is to say extensions and features, and the SPIR-V that
// each makes a device accept.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "analyzer/grammar/sets.h"

namespace spvfit::cl {

inline constexpr std::string_view kImages = "__opencl_c_images";
inline constexpr std::string_view kReadWriteImages = "__opencl_c_read_write_images";
inline constexpr std::string_view k3dImageWrites = "__opencl_c_3d_image_writes";
inline constexpr std::string_view kDepthImages = "cl_khr_depth_images";
inline constexpr std::string_view kMultisampledImages = "cl_khr_gl_msaa_sharing";
inline constexpr std::string_view kInt64 = "__opencl_c_int64";
inline constexpr std::string_view kFp64 = "__opencl_c_fp64";
inline constexpr std::string_view kGenericAddressSpace = "__opencl_c_generic_address_space";
inline constexpr std::string_view kDeviceEnqueue = "__opencl_c_device_enqueue";
inline constexpr std::string_view kPipes = "__opencl_c_pipes";
inline constexpr std::string_view kSubgroups = "__opencl_c_subgroups";
inline constexpr std::string_view kCollectives = "__opencl_c_work_group_collective_functions";
inline constexpr std::string_view kSpirvQueries = "cl_khr_spirv_queries";
inline constexpr std::string_view kGlobalVariables = "__opencl_c_program_scope_global_variables";
inline constexpr std::string_view kSubgroupNamedBarrier = "cl_khr_subgroup_named_barrier";
inline constexpr std::string_view kIntelSubgroups = "cl_intel_spirv_subgroups";
inline constexpr std::string_view kAtomicAcquireRelease = "__opencl_c_atomic_order_acq_rel";
inline constexpr std::string_view kAtomicSequential = "__opencl_c_atomic_order_seq_cst";
inline constexpr std::string_view kAtomicDevice = "__opencl_c_atomic_scope_device";
inline constexpr std::string_view kAtomicAllDevices = "__opencl_c_atomic_scope_all_devices";

// Features that only some devices have, and for which OpenCL has no name. The first five are bits
// of CL_DEVICE_ATOMIC_FENCE_CAPABILITIES.
inline constexpr std::string_view kFenceAcquireRelease = "fence_order_acq_rel";
inline constexpr std::string_view kFenceSequential = "fence_order_seq_cst";
inline constexpr std::string_view kFenceWorkItem = "fence_scope_work_item";
inline constexpr std::string_view kFenceDevice = "fence_scope_device";
inline constexpr std::string_view kFenceAllDevices = "fence_scope_all_devices";
inline constexpr std::string_view kAtomicSubGroup = "atomic_scope_sub_group";
inline constexpr std::string_view k3dImages = "images_3d";
inline constexpr std::string_view kImageWriteOperands = "image_write_operands";
inline constexpr std::string_view kInitializers = "program_initializers";

struct Option {
  std::string_view name;
  CapabilitySet capabilities;
  ExtensionSet extensions;
  // Other names for the same support, or options that include it.
  std::vector<std::string_view> given_by;
};

// The options that bear on which modules a device accepts.
std::span<const Option> AllOptions();
// Null for any other name.
const Option* FindOption(std::string_view name);

bool IsFeature(std::string_view name);
bool IsFenceFeature(std::string_view name);
// The names of all options, and of well-known extensions that change no verdict.
std::vector<std::string_view> KnownOptionNames();

// The options that make a device accept a capability or an extension.
std::vector<std::string_view> OptionsFor(Capability capability);
std::vector<std::string_view> OptionsFor(Extension extension);

}  // namespace spvfit::cl
