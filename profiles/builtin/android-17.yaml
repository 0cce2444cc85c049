# Made by `./dev profiles` from Khronos Vulkan-Profiles (Apache-2.0).
name: android-17
description: Required of chipsets that launch with Android 17
limits:
  maxBoundDescriptorSets: 7
  maxColorAttachments: 8
  maxComputeSharedMemorySize: 16384
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 256
  maxComputeWorkGroupSize: [256, 256, 64]
  maxDescriptorSetInputAttachments: 8
  maxDescriptorSetSampledImages: 256
  maxDescriptorSetSamplers: 256
  maxDescriptorSetStorageBuffers: 210
  maxDescriptorSetStorageImages: 144
  maxDescriptorSetUniformBuffers: 216
  maxFragmentCombinedOutputResources: 16
  maxFragmentInputComponents: 112
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 256
  maxMultiviewViewCount: 6
  maxPerStageDescriptorInputAttachments: 8
  maxPerStageDescriptorSampledImages: 48
  maxPerStageDescriptorSamplers: 32
  maxPerStageDescriptorStorageBuffers: 35
  maxPerStageDescriptorStorageImages: 8
  maxPerStageDescriptorUniformBuffers: 36
  maxPerStageResources: 224
  maxPushConstantsSize: 256
  maxStorageBufferRange: 134217728
  maxTexelOffset: 7
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 16
  maxVertexOutputComponents: 128
  minTexelOffset: -8
vulkan:
  api_version: "1.4"
  extensions: [VK_EXT_descriptor_indexing, VK_EXT_transform_feedback, VK_KHR_device_group,
    VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3, VK_KHR_maintenance7,
    VK_KHR_maintenance8, VK_KHR_maintenance9, VK_KHR_multiview, VK_KHR_relaxed_block_layout,
    VK_KHR_shader_draw_parameters, VK_KHR_shader_float_controls,
    VK_KHR_shader_maximal_reconvergence, VK_KHR_shader_quad_control,
    VK_KHR_shader_subgroup_uniform_control_flow, VK_KHR_storage_buffer_storage_class,
    VK_KHR_variable_pointers, VK_KHR_vulkan_memory_model, VK_KHR_workgroup_memory_explicit_layout]
  features: [descriptorBindingVariableDescriptorCount, dualSrcBlend, fragmentStoresAndAtomics,
    imageCubeArray, multiview, sampleRateShading, shaderBufferInt64Atomics, shaderDrawParameters,
    shaderFloat16, shaderInt16, shaderInt64, shaderSampledImageArrayDynamicIndexing,
    shaderStorageBufferArrayDynamicIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageExtendedFormats, shaderStorageImageReadWithoutFormat,
    shaderStorageImageWriteWithoutFormat, shaderUniformBufferArrayDynamicIndexing,
    storageInputOutput16, uniformAndStorageBuffer16BitAccess, variablePointers,
    variablePointersStorageBuffer]
  properties:
    subgroupSupportedStages: [fragment, compute]
  formats:
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
