# Made by `./dev profiles` from Khronos Vulkan-Profiles (Apache-2.0).
name: android-2021
description: Android Vulkan Profile 2021
limits:
  maxBoundDescriptorSets: 4
  maxColorAttachments: 4
  maxComputeSharedMemorySize: 16384
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 128
  maxComputeWorkGroupSize: [128, 128, 64]
  maxDescriptorSetInputAttachments: 4
  maxDescriptorSetSampledImages: 48
  maxDescriptorSetSamplers: 48
  maxDescriptorSetStorageBuffers: 24
  maxDescriptorSetStorageImages: 12
  maxDescriptorSetUniformBuffers: 36
  maxFragmentCombinedOutputResources: 8
  maxFragmentInputComponents: 64
  maxFragmentOutputAttachments: 4
  maxFramebufferLayers: 256
  maxPerStageDescriptorInputAttachments: 4
  maxPerStageDescriptorSampledImages: 16
  maxPerStageDescriptorSamplers: 16
  maxPerStageDescriptorStorageBuffers: 4
  maxPerStageDescriptorStorageImages: 4
  maxPerStageDescriptorUniformBuffers: 12
  maxPerStageResources: 44
  maxPushConstantsSize: 128
  maxSampleMaskWords: 1
  maxStorageBufferRange: 134217728
  maxTexelOffset: 7
  maxUniformBufferRange: 16384
  maxVertexInputAttributes: 16
  maxVertexOutputComponents: 64
  maxViewports: 1
  minTexelOffset: -8
vulkan:
  api_version: "1.0"
  extensions: [VK_KHR_maintenance1, VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers]
  features: [fragmentStoresAndAtomics, imageCubeArray, sampleRateShading,
    shaderSampledImageArrayDynamicIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderUniformBufferArrayDynamicIndexing]
