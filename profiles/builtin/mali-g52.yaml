# Made by `./dev profiles` from vulkan.gpuinfo.org report 38168 (CC BY 4.0).
name: mali-g52
description: Mali-G52 MC2 on Android
vendor_id: 5045
device_id: 1946292224
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 4
  maxClipDistances: 0
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 0
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [4294967295, 4294967295, 4294967295]
  maxComputeWorkGroupInvocations: 384
  maxComputeWorkGroupSize: [384, 384, 384]
  maxComputeWorkgroupSubgroups: 48
  maxCullDistances: 0
  maxDescriptorSetInlineUniformBlocks: 4
  maxDescriptorSetInputAttachments: 9
  maxDescriptorSetSampledImages: 1536
  maxDescriptorSetSamplers: 768
  maxDescriptorSetStorageBuffers: 210
  maxDescriptorSetStorageImages: 126
  maxDescriptorSetUniformBuffers: 216
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 4
  maxFragmentCombinedOutputResources: 64
  maxFragmentDualSrcAttachments: 0
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 256
  maxGeometryInputComponents: 64
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 256
  maxGeometryShaderInvocations: 32
  maxGeometryTotalOutputComponents: 1024
  maxInlineUniformBlockSize: 65536
  maxMultiviewViewCount: 8
  maxPerSetDescriptors: 65536
  maxPerStageDescriptorInlineUniformBlocks: 4
  maxPerStageDescriptorInputAttachments: 9
  maxPerStageDescriptorSampledImages: 256
  maxPerStageDescriptorSamplers: 128
  maxPerStageDescriptorStorageBuffers: 35
  maxPerStageDescriptorStorageImages: 21
  maxPerStageDescriptorUniformBuffers: 36
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 4
  maxPerStageResources: 365
  maxPushConstantsSize: 256
  maxSampleMaskWords: 1
  maxStorageBufferRange: 268435456
  maxSubgroupSize: 8
  maxTessellationControlPerPatchOutputComponents: 120
  maxTessellationControlPerVertexInputComponents: 128
  maxTessellationControlPerVertexOutputComponents: 128
  maxTessellationControlTotalOutputComponents: 4096
  maxTessellationEvaluationInputComponents: 128
  maxTessellationEvaluationOutputComponents: 128
  maxTessellationGenerationLevel: 64
  maxTessellationPatchSize: 32
  maxTexelGatherOffset: 7
  maxTexelOffset: 7
  maxTransformFeedbackBufferDataSize: 512
  maxTransformFeedbackBufferDataStride: 512
  maxTransformFeedbackBuffers: 4
  maxTransformFeedbackStreamDataSize: 512
  maxTransformFeedbackStreams: 1
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 32
  maxVertexOutputComponents: 128
  maxViewports: 1
  minSubgroupSize: 8
  minTexelGatherOffset: -8
  minTexelOffset: -8
  subgroupSize: 8
vulkan:
  api_version: "1.1"
  extensions: [VK_EXT_inline_uniform_block, VK_EXT_shader_subgroup_ballot,
    VK_EXT_shader_subgroup_vote, VK_EXT_subgroup_size_control, VK_EXT_transform_feedback,
    VK_KHR_16bit_storage, VK_KHR_8bit_storage, VK_KHR_buffer_device_address, VK_KHR_device_group,
    VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3, VK_KHR_multiview,
    VK_KHR_relaxed_block_layout, VK_KHR_shader_draw_parameters, VK_KHR_shader_float_controls,
    VK_KHR_shader_non_semantic_info, VK_KHR_spirv_1_4, VK_KHR_storage_buffer_storage_class,
    VK_KHR_variable_pointers, VK_KHR_vulkan_memory_model]
  features: [bufferDeviceAddress, computeFullSubgroups, fragmentStoresAndAtomics, geometryShader,
    imageCubeArray, inlineUniformBlock, multiview, sampleRateShading, scalarBlockLayout,
    shaderDrawParameters, shaderFloat16, shaderImageGatherExtended, shaderInt16, shaderInt8,
    shaderSampledImageArrayDynamicIndexing, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageImageArrayDynamicIndexing, shaderStorageImageExtendedFormats,
    shaderStorageImageReadWithoutFormat, shaderStorageImageWriteWithoutFormat,
    shaderSubgroupExtendedTypes, shaderUniformBufferArrayDynamicIndexing, storageBuffer16BitAccess,
    storageBuffer8BitAccess, storageInputOutput16, storagePushConstant16, storagePushConstant8,
    subgroupSizeControl, tessellationShader, transformFeedback, uniformAndStorageBuffer16BitAccess,
    uniformAndStorageBuffer8BitAccess, uniformBufferStandardLayout, variablePointers,
    variablePointersStorageBuffer, vulkanMemoryModel, vulkanMemoryModelAvailabilityVisibilityChains,
    vulkanMemoryModelDeviceScope]
  properties:
    denormBehaviorIndependence: all
    requiredSubgroupSizeStages: [fragment, compute]
    roundingModeIndependence: all
    shaderDenormFlushToZeroFloat16: true
    shaderDenormFlushToZeroFloat32: true
    shaderDenormFlushToZeroFloat64: false
    shaderDenormPreserveFloat16: true
    shaderDenormPreserveFloat32: true
    shaderDenormPreserveFloat64: false
    shaderRoundingModeRTEFloat16: true
    shaderRoundingModeRTEFloat32: true
    shaderRoundingModeRTEFloat64: false
    shaderRoundingModeRTZFloat16: true
    shaderRoundingModeRTZFloat32: true
    shaderRoundingModeRTZFloat64: false
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    shaderSignedZeroInfNanPreserveFloat64: false
    subgroupQuadOperationsInAllStages: false
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative,
      clustered, quad]
    subgroupSupportedStages: [fragment, compute]
    transformFeedbackRasterizationStreamSelect: false
    transformFeedbackStreamsLinesTriangles: false
  formats:
    storage_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r8g8_sint, r8g8_uint, r8g8_unorm, r8_sint, r8_uint, r8_unorm]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
