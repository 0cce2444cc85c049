# Made by `./dev profiles` from Khronos Vulkan-Profiles (Apache-2.0).
name: roadmap-2022
description: Khronos Vulkan Roadmap 2022
limits:
  maxColorAttachments: 7
  maxComputeWorkGroupInvocations: 256
  maxComputeWorkGroupSize: [256, 256, 64]
  maxDescriptorSetInlineUniformBlocks: 4
  maxDescriptorSetSampledImages: 1800
  maxDescriptorSetSamplers: 576
  maxDescriptorSetStorageBuffers: 96
  maxDescriptorSetStorageImages: 144
  maxDescriptorSetUniformBuffers: 90
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 4
  maxDescriptorSetUpdateAfterBindInputAttachments: 7
  maxDescriptorSetUpdateAfterBindSampledImages: 500000
  maxDescriptorSetUpdateAfterBindSamplers: 500000
  maxDescriptorSetUpdateAfterBindStorageBuffers: 500000
  maxDescriptorSetUpdateAfterBindStorageImages: 500000
  maxDescriptorSetUpdateAfterBindUniformBuffers: 72
  maxFragmentCombinedOutputResources: 16
  maxInlineUniformBlockSize: 256
  maxInlineUniformTotalSize: 256
  maxMultiviewViewCount: 6
  maxPerStageDescriptorInlineUniformBlocks: 4
  maxPerStageDescriptorSampledImages: 200
  maxPerStageDescriptorSamplers: 64
  maxPerStageDescriptorStorageBuffers: 30
  maxPerStageDescriptorStorageImages: 16
  maxPerStageDescriptorUniformBuffers: 15
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 4
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 7
  maxPerStageDescriptorUpdateAfterBindSampledImages: 500000
  maxPerStageDescriptorUpdateAfterBindSamplers: 500000
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 500000
  maxPerStageDescriptorUpdateAfterBindStorageImages: 500000
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 12
  maxPerStageResources: 200
  maxPerStageUpdateAfterBindResources: 500000
  maxUniformBufferRange: 65536
vulkan:
  api_version: "1.3"
  features: [bufferDeviceAddress, computeFullSubgroups,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dynamicRendering,
    fragmentStoresAndAtomics, imageCubeArray, inlineUniformBlock, maintenance4, multiview,
    runtimeDescriptorArray, sampleRateShading, scalarBlockLayout, shaderDemoteToHelperInvocation,
    shaderIntegerDotProduct, shaderSampledImageArrayDynamicIndexing,
    shaderSampledImageArrayNonUniformIndexing, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageArrayNonUniformIndexing, shaderStorageImageExtendedFormats,
    shaderStorageTexelBufferArrayDynamicIndexing, shaderStorageTexelBufferArrayNonUniformIndexing,
    shaderSubgroupExtendedTypes, shaderTerminateInvocation, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, shaderZeroInitializeWorkgroupMemory,
    subgroupBroadcastDynamicId, subgroupSizeControl, uniformBufferStandardLayout, vulkanMemoryModel,
    vulkanMemoryModelDeviceScope]
  properties:
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative, quad]
    subgroupSupportedStages: [fragment, compute]
