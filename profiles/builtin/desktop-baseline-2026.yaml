# Made by `./dev profiles` from Khronos Vulkan-Profiles (Apache-2.0).
name: desktop-baseline-2026
description: LunarG Desktop Baseline 2026
limits:
  maxBoundDescriptorSets: 8
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 64]
  maxComputeWorkgroupSubgroups: 32
  maxCullDistances: 0
  maxDescriptorSetInlineUniformBlocks: 4
  maxDescriptorSetInputAttachments: 7
  maxDescriptorSetSampledImages: 1280
  maxDescriptorSetSamplers: 80
  maxDescriptorSetStorageBuffers: 155
  maxDescriptorSetStorageImages: 144
  maxDescriptorSetUniformBuffers: 155
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 4
  maxDescriptorSetUpdateAfterBindInputAttachments: 256
  maxDescriptorSetUpdateAfterBindSampledImages: 1000000
  maxDescriptorSetUpdateAfterBindSamplers: 1024
  maxDescriptorSetUpdateAfterBindStorageBuffers: 1000000
  maxDescriptorSetUpdateAfterBindStorageImages: 1000000
  maxDescriptorSetUpdateAfterBindUniformBuffers: 1000000
  maxFragmentCombinedOutputResources: 16
  maxFragmentDualSrcAttachments: 1
  maxFragmentInputComponents: 116
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 1024
  maxGeometryInputComponents: 0
  maxGeometryOutputComponents: 0
  maxGeometryOutputVertices: 0
  maxGeometryShaderInvocations: 0
  maxGeometryTotalOutputComponents: 0
  maxInlineUniformBlockSize: 256
  maxInlineUniformTotalSize: 2048
  maxMultiviewViewCount: 6
  maxPerSetDescriptors: 1024
  maxPerStageDescriptorInlineUniformBlocks: 4
  maxPerStageDescriptorInputAttachments: 7
  maxPerStageDescriptorSampledImages: 200
  maxPerStageDescriptorSamplers: 16
  maxPerStageDescriptorStorageBuffers: 31
  maxPerStageDescriptorStorageImages: 16
  maxPerStageDescriptorUniformBuffers: 31
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 4
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 64
  maxPerStageDescriptorUpdateAfterBindSampledImages: 1000000
  maxPerStageDescriptorUpdateAfterBindSamplers: 500000
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 1000000
  maxPerStageDescriptorUpdateAfterBindStorageImages: 1000000
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 1000000
  maxPerStageResources: 200
  maxPerStageUpdateAfterBindResources: 1000000
  maxPushConstantsSize: 256
  maxSampleMaskWords: 1
  maxStorageBufferRange: 134217728
  maxSubgroupSize: 4
  maxTessellationControlPerPatchOutputComponents: 120
  maxTessellationControlPerVertexInputComponents: 124
  maxTessellationControlPerVertexOutputComponents: 124
  maxTessellationControlTotalOutputComponents: 4088
  maxTessellationEvaluationInputComponents: 124
  maxTessellationEvaluationOutputComponents: 124
  maxTessellationGenerationLevel: 64
  maxTessellationPatchSize: 32
  maxTexelGatherOffset: 7
  maxTexelOffset: 7
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 29
  maxVertexOutputComponents: 124
  maxViewports: 16
  minSubgroupSize: 64
  minTexelGatherOffset: -8
  minTexelOffset: -8
vulkan:
  api_version: "1.4"
  extensions: [VK_EXT_descriptor_indexing, VK_EXT_inline_uniform_block, VK_EXT_shader_atomic_float,
    VK_EXT_shader_demote_to_helper_invocation, VK_EXT_shader_viewport_index_layer,
    VK_EXT_subgroup_size_control, VK_KHR_16bit_storage, VK_KHR_8bit_storage,
    VK_KHR_buffer_device_address, VK_KHR_device_group, VK_KHR_format_feature_flags2,
    VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3, VK_KHR_maintenance4,
    VK_KHR_multiview, VK_KHR_relaxed_block_layout, VK_KHR_shader_draw_parameters,
    VK_KHR_shader_float_controls, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_non_semantic_info, VK_KHR_shader_terminate_invocation, VK_KHR_spirv_1_4,
    VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers, VK_KHR_vulkan_memory_model]
  features: [bufferDeviceAddress, computeFullSubgroups,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dualSrcBlend, dynamicRendering,
    fragmentStoresAndAtomics, imageCubeArray, inlineUniformBlock, maintenance4, multiViewport,
    multiview, runtimeDescriptorArray, sampleRateShading, scalarBlockLayout,
    shaderBufferFloat32Atomics, shaderClipDistance, shaderDemoteToHelperInvocation,
    shaderDrawParameters, shaderImageGatherExtended, shaderInt16, shaderInt64, shaderInt8,
    shaderIntegerDotProduct, shaderOutputLayer, shaderOutputViewportIndex,
    shaderSampledImageArrayDynamicIndexing, shaderSampledImageArrayNonUniformIndexing,
    shaderSharedFloat32Atomics, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageArrayNonUniformIndexing, shaderStorageImageExtendedFormats,
    shaderStorageImageWriteWithoutFormat, shaderStorageTexelBufferArrayDynamicIndexing,
    shaderStorageTexelBufferArrayNonUniformIndexing, shaderSubgroupExtendedTypes,
    shaderTerminateInvocation, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, shaderZeroInitializeWorkgroupMemory,
    storageBuffer16BitAccess, storageBuffer8BitAccess, subgroupBroadcastDynamicId,
    subgroupSizeControl, uniformAndStorageBuffer16BitAccess, uniformAndStorageBuffer8BitAccess,
    uniformBufferStandardLayout, variablePointers, variablePointersStorageBuffer,
    vertexPipelineStoresAndAtomics, vulkanMemoryModel, vulkanMemoryModelDeviceScope]
  properties:
    quadDivergentImplicitLod: false
    requiredSubgroupSizeStages: []
    shaderDenormFlushToZeroFloat16: false
    shaderDenormFlushToZeroFloat32: false
    shaderDenormFlushToZeroFloat64: false
    shaderDenormPreserveFloat16: false
    shaderDenormPreserveFloat32: false
    shaderDenormPreserveFloat64: false
    shaderRoundingModeRTEFloat16: false
    shaderRoundingModeRTEFloat32: false
    shaderRoundingModeRTEFloat64: false
    shaderRoundingModeRTZFloat16: false
    shaderRoundingModeRTZFloat32: false
    shaderRoundingModeRTZFloat64: false
    shaderSignedZeroInfNanPreserveFloat16: false
    shaderSignedZeroInfNanPreserveFloat32: true
    shaderSignedZeroInfNanPreserveFloat64: false
    subgroupQuadOperationsInAllStages: true
    subgroupSupportedOperations: [basic, vote, ballot, shuffle, shuffle_relative, quad]
    subgroupSupportedStages: [fragment, compute]
  formats:
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint, r8_unorm]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
