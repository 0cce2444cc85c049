#include "profiles/opencl/options.h"

#include <algorithm>
#include <array>

#include "absl/container/flat_hash_map.h"

namespace spvfit::cl {
namespace {

// No verdict depends on these. They are known so that a profile may list them.
constexpr auto kInert =
    std::to_array<std::string_view>({"cl_khr_async_work_group_copy_fence",
                                     "cl_khr_byte_addressable_store",
                                     "cl_khr_command_buffer",
                                     "cl_khr_command_buffer_multi_device",
                                     "cl_khr_command_buffer_mutable_dispatch",
                                     "cl_khr_create_command_queue",
                                     "cl_khr_d3d10_sharing",
                                     "cl_khr_d3d11_sharing",
                                     "cl_khr_device_uuid",
                                     "cl_khr_dx9_media_sharing",
                                     "cl_khr_egl_event",
                                     "cl_khr_egl_image",
                                     "cl_khr_extended_async_copies",
                                     "cl_khr_extended_versioning",
                                     "cl_khr_external_memory",
                                     "cl_khr_external_memory_dma_buf",
                                     "cl_khr_external_memory_opaque_fd",
                                     "cl_khr_external_memory_win32",
                                     "cl_khr_external_semaphore",
                                     "cl_khr_external_semaphore_opaque_fd",
                                     "cl_khr_external_semaphore_sync_fd",
                                     "cl_khr_external_semaphore_win32",
                                     "cl_khr_gl_depth_images",
                                     "cl_khr_gl_event",
                                     "cl_khr_gl_sharing",
                                     "cl_khr_global_int32_base_atomics",
                                     "cl_khr_global_int32_extended_atomics",
                                     "cl_khr_icd",
                                     "cl_khr_il_program",
                                     "cl_khr_image2d_from_buffer",
                                     "cl_khr_initialize_memory",
                                     "cl_khr_local_int32_base_atomics",
                                     "cl_khr_local_int32_extended_atomics",
                                     "cl_khr_pci_bus_info",
                                     "cl_khr_priority_hints",
                                     "cl_khr_semaphore",
                                     "cl_khr_spir",
                                     "cl_khr_srgb_image_writes",
                                     "cl_khr_suggested_local_work_size",
                                     "cl_khr_terminate_context",
                                     "cl_khr_throttle_hints",
                                     "cl_ext_cxx_for_opencl",
                                     "cl_ext_float_atomics",
                                     "cl_intel_subgroups",
                                     "cl_intel_unified_shared_memory",
                                     "ZE_extension_float_atomics",
                                     "__opencl_c_integer_dot_product_input_4x8bit_packed"});

template <typename Set, typename T>
std::vector<std::string_view> Bringing(Set Option::* brought, T item) {
  std::vector<std::string_view> names;
  for (const Option& option : AllOptions()) {
    if (!(option.*brought).contains(item)) continue;
    names.push_back(option.name);
    for (const std::string_view other : option.given_by) {
      if (FindOption(other) == nullptr && std::ranges::count(names, other) == 0)
        names.push_back(other);
    }
  }
  return names;
}

}  // namespace

std::span<const Option> AllOptions() {
  using enum Capability;
  static const std::vector<Option> kOptions = {
      // The OpenCL SPIR-V Environment Specification, "Required Capabilities" and "Validation
      // Rules".
      {kInt64, {Int64}, {}, {"cles_khr_int64"}},
      {kFp64, {Float64}, {}, {"cl_khr_fp64", "ZE_DEVICE_MODULE_FLAG_FP64"}},
      // The API Specification, "OpenCL 3.0 Backwards Compatibility", says what these two come with.
      {kGenericAddressSpace, {GenericPointer}, {}, {kDeviceEnqueue, kPipes}},
      {kGlobalVariables, {}, {}, {kDeviceEnqueue}},
      {kDeviceEnqueue, {DeviceEnqueue}},
      {kPipes, {Pipes}},
      {kSubgroups, {Groups}, {}, {"cl_khr_subgroups"}},
      {kCollectives, {Groups}},
      {kImages,
       {ImageBasic, LiteralSampler, Sampled1D, Image1D, SampledBuffer, ImageBuffer},
       {},
       {kReadWriteImages}},
      {kReadWriteImages, {ImageReadWrite}},
      {k3dImages, {}, {}, {k3dImageWrites, "cl_khr_3d_image_writes"}},
      {kImageWriteOperands},
      {kInitializers},
      // The API Specification, CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: an order includes the weaker
      // ones, and a scope the narrower ones.
      {kAtomicAcquireRelease, {}, {}, {kAtomicSequential}},
      {kAtomicSequential},
      {kAtomicDevice, {}, {}, {kAtomicAllDevices}},
      {kAtomicAllDevices},
      {kAtomicSubGroup},
      {kFenceAcquireRelease, {}, {}, {kAtomicAcquireRelease, kAtomicSequential}},
      {kFenceSequential, {}, {}, {kAtomicSequential}},
      {kFenceWorkItem},
      {kFenceDevice, {}, {}, {kFenceAllDevices, kAtomicDevice, kAtomicAllDevices}},
      {kFenceAllDevices, {}, {}, {kAtomicAllDevices}},
      // The Environment Specification, "OpenCL Extensions". Level Zero's names are from its SPIR-V
      // Programming Guide.
      {k3dImageWrites, {}, {}, {"cl_khr_3d_image_writes"}},
      {kDepthImages},
      {kMultisampledImages},
      {kSpirvQueries},
      {"cl_khr_fp16", {Float16}, {}, {"ZE_DEVICE_MODULE_FLAG_FP16"}},
      {"cl_khr_int64_base_atomics", {Int64Atomics}, {}, {"ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS"}},
      {"cl_khr_int64_extended_atomics", {Int64Atomics}},
      {"cl_khr_device_enqueue_local_arg_types"},
      {"cl_khr_spirv_extended_debug_info"},
      {"cl_khr_mipmap_image", {}, {}, {"cl_khr_mipmap_image_writes"}},
      {"cl_khr_mipmap_image_writes", {ImageMipmap}},
      {kSubgroupNamedBarrier, {NamedBarrier}},
      {"cl_khr_subgroup_extended_types", {}, {}, {"ZE_extension_subgroups"}},
      // Only the first of these names GroupNonUniform, but the capabilities of the others imply it.
      {"cl_khr_subgroup_non_uniform_vote",
       {GroupNonUniform, GroupNonUniformVote},
       {},
       {"ZE_extension_subgroups"}},
      {"cl_khr_subgroup_ballot",
       {GroupNonUniform, GroupNonUniformBallot},
       {},
       {"ZE_extension_subgroups"}},
      {"cl_khr_subgroup_non_uniform_arithmetic",
       {GroupNonUniform, GroupNonUniformArithmetic},
       {},
       {"ZE_extension_subgroups"}},
      {"cl_khr_subgroup_shuffle",
       {GroupNonUniform, GroupNonUniformShuffle},
       {},
       {"ZE_extension_subgroups"}},
      {"cl_khr_subgroup_shuffle_relative",
       {GroupNonUniform, GroupNonUniformShuffleRelative},
       {},
       {"ZE_extension_subgroups"}},
      {"cl_khr_subgroup_clustered_reduce",
       {GroupNonUniform, GroupNonUniformClustered},
       {},
       {"ZE_extension_subgroups"}},
      {"cl_khr_subgroup_rotate",
       {GroupNonUniform, GroupNonUniformRotateKHR},
       {Extension::SPV_KHR_subgroup_rotate}},
      {"cl_khr_work_group_uniform_arithmetic",
       {GroupUniformArithmeticKHR},
       {Extension::SPV_KHR_uniform_group_instructions}},
      {"cl_khr_spirv_no_integer_wrap_decoration",
       {},
       {Extension::SPV_KHR_no_integer_wrap_decoration}},
      {"cl_khr_spirv_linkonce_odr",
       {},
       {Extension::SPV_KHR_linkonce_odr},
       {"ZE_extension_linkonce_odr"}},
      {"cl_khr_extended_bit_ops", {BitInstructions}, {Extension::SPV_KHR_bit_instructions}},
      {"cl_khr_expect_assume", {ExpectAssumeKHR}, {Extension::SPV_KHR_expect_assume}},
      {"cl_khr_kernel_clock", {ShaderClockKHR}, {Extension::SPV_KHR_shader_clock}},
      {"__opencl_c_kernel_clock_scope_device"},
      {"__opencl_c_kernel_clock_scope_work_group"},
      {"__opencl_c_kernel_clock_scope_sub_group"},
      {"cl_khr_integer_dot_product",
       {DotProduct, DotProductInput4x8BitPacked},
       {Extension::SPV_KHR_integer_dot_product}},
      {"__opencl_c_integer_dot_product_input_4x8bit", {DotProductInput4x8Bit}},
      // cl_ext_float_atomics brings nothing by itself: its features do.
      {"__opencl_c_ext_fp16_global_atomic_load_store"},
      {"__opencl_c_ext_fp16_local_atomic_load_store"},
      {"__opencl_c_ext_fp16_global_atomic_add",
       {AtomicFloat16AddEXT},
       {Extension::SPV_EXT_shader_atomic_float_add, Extension::SPV_EXT_shader_atomic_float16_add}},
      {"__opencl_c_ext_fp16_global_atomic_min_max",
       {AtomicFloat16MinMaxEXT},
       {Extension::SPV_EXT_shader_atomic_float_min_max}},
      {"__opencl_c_ext_fp16_local_atomic_add",
       {AtomicFloat16AddEXT},
       {Extension::SPV_EXT_shader_atomic_float_add, Extension::SPV_EXT_shader_atomic_float16_add}},
      {"__opencl_c_ext_fp16_local_atomic_min_max",
       {AtomicFloat16MinMaxEXT},
       {Extension::SPV_EXT_shader_atomic_float_min_max}},
      {"__opencl_c_ext_fp32_global_atomic_add",
       {AtomicFloat32AddEXT},
       {Extension::SPV_EXT_shader_atomic_float_add}},
      {"__opencl_c_ext_fp32_global_atomic_min_max",
       {AtomicFloat32MinMaxEXT},
       {Extension::SPV_EXT_shader_atomic_float_min_max}},
      {"__opencl_c_ext_fp32_local_atomic_add",
       {AtomicFloat32AddEXT},
       {Extension::SPV_EXT_shader_atomic_float_add}},
      {"__opencl_c_ext_fp32_local_atomic_min_max",
       {AtomicFloat32MinMaxEXT},
       {Extension::SPV_EXT_shader_atomic_float_min_max}},
      {"__opencl_c_ext_fp64_global_atomic_add",
       {AtomicFloat64AddEXT},
       {Extension::SPV_EXT_shader_atomic_float_add}},
      {"__opencl_c_ext_fp64_global_atomic_min_max",
       {AtomicFloat64MinMaxEXT},
       {Extension::SPV_EXT_shader_atomic_float_min_max}},
      {"__opencl_c_ext_fp64_local_atomic_add",
       {AtomicFloat64AddEXT},
       {Extension::SPV_EXT_shader_atomic_float_add}},
      {"__opencl_c_ext_fp64_local_atomic_min_max",
       {AtomicFloat64MinMaxEXT},
       {Extension::SPV_EXT_shader_atomic_float_min_max}},
      // Each extension's own specification.
      {"intel_shuffles_of_three"},
      {"cl_intel_subgroups_char"},
      {"cl_intel_subgroups_short"},
      {"cl_intel_subgroups_long"},
      {"cl_intel_subgroup_local_block_io"},
      {kIntelSubgroups,
       {Groups, SubgroupShuffleINTEL, SubgroupBufferBlockIOINTEL, SubgroupImageBlockIOINTEL},
       {Extension::SPV_INTEL_subgroups}},
      {"cl_intel_spirv_media_block_io",
       {SubgroupImageMediaBlockIOINTEL},
       {Extension::SPV_INTEL_media_block_io}},
      {"cl_intel_spirv_device_side_avc_motion_estimation",
       {SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL,
        SubgroupAvcMotionEstimationChromaINTEL},
       {Extension::SPV_INTEL_device_side_avc_motion_estimation}},
      {"cl_intel_bfloat16_conversions",
       {BFloat16ConversionINTEL},
       {Extension::SPV_INTEL_bfloat16_conversion},
       {"ZE_extension_bfloat16_conversions"}},
      {"cl_intel_split_work_group_barrier",
       {SplitBarrierINTEL},
       {Extension::SPV_INTEL_split_barrier}},
      {"cl_intel_subgroup_buffer_prefetch",
       {SubgroupBufferPrefetchINTEL},
       {Extension::SPV_INTEL_subgroup_buffer_prefetch}},
      {"cl_intel_subgroup_2d_block_io",
       {Subgroup2DBlockIOINTEL, Subgroup2DBlockTransformINTEL, Subgroup2DBlockTransposeINTEL},
       {Extension::SPV_INTEL_2d_block_io}},
      {"cl_intel_subgroup_matrix_multiply_accumulate",
       {SubgroupMatrixMultiplyAccumulateINTEL},
       {Extension::SPV_INTEL_subgroup_matrix_multiply_accumulate}},
      {"cl_intel_subgroup_matrix_multiply_accumulate_tf32",
       {SubgroupMatrixMultiplyAccumulateINTEL, TensorFloat32RoundingINTEL},
       {Extension::SPV_INTEL_subgroup_matrix_multiply_accumulate,
        Extension::SPV_INTEL_tensor_float32_conversion}},
      // SPIR-V states a required size with the SubgroupSize mode, which needs this capability.
      {"cl_intel_required_subgroup_size", {SubgroupDispatch}},
  };
  return kOptions;
}

const Option* FindOption(std::string_view name) {
  static const auto kByName = [] {
    absl::flat_hash_map<std::string_view, const Option*> by_name;
    for (const Option& option : AllOptions()) by_name.emplace(option.name, &option);
    return by_name;
  }();
  const auto found = kByName.find(name);
  return found != kByName.end() ? found->second : nullptr;
}

bool IsFeature(std::string_view name) {
  return !name.starts_with("cl") && !name.starts_with("ZE_extension_");
}

bool IsFenceFeature(std::string_view name) { return name.starts_with("fence_"); }

std::vector<std::string_view> KnownOptionNames() {
  std::vector<std::string_view> names(kInert.begin(), kInert.end());
  for (const Option& option : AllOptions()) {
    names.push_back(option.name);
    names.insert(names.end(), option.given_by.begin(), option.given_by.end());
  }
  return names;
}

std::vector<std::string_view> OptionsFor(Capability capability) {
  return Bringing(&Option::capabilities, capability);
}

std::vector<std::string_view> OptionsFor(Extension extension) {
  return Bringing(&Option::extensions, extension);
}

}  // namespace spvfit::cl
