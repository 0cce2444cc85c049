# Made by `./dev profiles` from Khronos Vulkan-Profiles (Apache-2.0).
name: android-16
description: Required of chipsets that launch with Android 16
limits:
  maxBoundDescriptorSets: 4
  maxColorAttachments: 8
  maxComputeSharedMemorySize: 16384
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 256
  maxComputeWorkGroupSize: [256, 256, 64]
  maxDescriptorSetInputAttachments: 4
  maxDescriptorSetSampledImages: 48
  maxDescriptorSetSamplers: 48
  maxDescriptorSetStorageBuffers: 96
  maxDescriptorSetStorageImages: 12
  maxDescriptorSetUniformBuffers: 90
  maxFragmentCombinedOutputResources: 16
  maxFragmentInputComponents: 64
  maxFragmentOutputAttachments: 4
  maxFramebufferLayers: 256
  maxMultiviewViewCount: 6
  maxPerStageDescriptorInputAttachments: 4
  maxPerStageDescriptorSampledImages: 128
  maxPerStageDescriptorSamplers: 128
  maxPerStageDescriptorStorageBuffers: 12
  maxPerStageDescriptorStorageImages: 4
  maxPerStageDescriptorUniformBuffers: 15
  maxPerStageResources: 200
  maxPushConstantsSize: 128
  maxSampleMaskWords: 1
  maxStorageBufferRange: 134217728
  maxTexelOffset: 7
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 16
  maxVertexOutputComponents: 72
  maxViewports: 1
  minTexelOffset: -8
vulkan:
  api_version: "1.3"
  extensions: [VK_EXT_transform_feedback, VK_KHR_16bit_storage, VK_KHR_8bit_storage,
    VK_KHR_maintenance1, VK_KHR_maintenance5, VK_KHR_maintenance6, VK_KHR_shader_expect_assume,
    VK_KHR_shader_float_controls2, VK_KHR_shader_maximal_reconvergence,
    VK_KHR_shader_subgroup_rotate, VK_KHR_shader_subgroup_uniform_control_flow,
    VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers]
  features: [fragmentStoresAndAtomics, imageCubeArray, multiview, sampleRateShading,
    scalarBlockLayout, shaderDrawParameters, shaderFloat16, shaderImageGatherExtended, shaderInt16,
    shaderInt8, shaderIntegerDotProduct, shaderSampledImageArrayDynamicIndexing,
    shaderStorageBufferArrayDynamicIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageExtendedFormats, shaderStorageImageReadWithoutFormat,
    shaderStorageImageWriteWithoutFormat, shaderSubgroupExtendedTypes,
    shaderSubgroupUniformControlFlow, shaderUniformBufferArrayDynamicIndexing,
    storageBuffer16BitAccess, storageBuffer8BitAccess, transformFeedback, variablePointers,
    variablePointersStorageBuffer]
  properties:
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative]
    subgroupSupportedStages: [compute]
