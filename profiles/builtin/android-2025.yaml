# Made by `./dev profiles` from Khronos Vulkan-Profiles (Apache-2.0).
name: android-2025
description: Android Vulkan Profile 2025
limits:
  maxBoundDescriptorSets: 4
  maxColorAttachments: 8
  maxComputeSharedMemorySize: 16384
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 256
  maxComputeWorkGroupSize: [256, 256, 64]
  maxDescriptorSetInputAttachments: 8
  maxDescriptorSetSampledImages: 256
  maxDescriptorSetSamplers: 256
  maxDescriptorSetStorageBuffers: 210
  maxDescriptorSetStorageImages: 126
  maxDescriptorSetUniformBuffers: 216
  maxFragmentCombinedOutputResources: 8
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
  maxPushConstantsSize: 128
  maxStorageBufferRange: 134217728
  maxTexelOffset: 7
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 16
  maxVertexOutputComponents: 128
  minTexelOffset: -8
vulkan:
  api_version: "1.1"
  extensions: [VK_KHR_device_group, VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3,
    VK_KHR_multiview, VK_KHR_relaxed_block_layout, VK_KHR_shader_draw_parameters,
    VK_KHR_shader_float_controls, VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers,
    VK_KHR_vulkan_memory_model]
  features: [fragmentStoresAndAtomics, imageCubeArray, multiview, sampleRateShading,
    shaderDrawParameters, shaderInt16, shaderSampledImageArrayDynamicIndexing,
    shaderStorageBufferArrayDynamicIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageExtendedFormats, shaderStorageImageReadWithoutFormat,
    shaderUniformBufferArrayDynamicIndexing, variablePointers, variablePointersStorageBuffer]
  formats:
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
