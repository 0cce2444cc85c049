# Made by `./dev profiles` from vulkan.gpuinfo.org report 36593 (CC BY 4.0).
name: maleoon-920
description: Maleoon 920 on Android
vendor_id: 6629
device_id: 536875008
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 8
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 512
  maxComputeWorkGroupSize: [512, 512, 512]
  maxComputeWorkgroupSubgroups: 16
  maxCullDistances: 8
  maxDescriptorSetInlineUniformBlocks: 64
  maxDescriptorSetInputAttachments: 8
  maxDescriptorSetSampledImages: 500000
  maxDescriptorSetSamplers: 500000
  maxDescriptorSetStorageBuffers: 500000
  maxDescriptorSetStorageImages: 500000
  maxDescriptorSetUniformBuffers: 500000
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 64
  maxDescriptorSetUpdateAfterBindInputAttachments: 8
  maxDescriptorSetUpdateAfterBindSampledImages: 500000
  maxDescriptorSetUpdateAfterBindSamplers: 500000
  maxDescriptorSetUpdateAfterBindStorageBuffers: 500000
  maxDescriptorSetUpdateAfterBindStorageImages: 500000
  maxDescriptorSetUpdateAfterBindUniformBuffers: 500000
  maxFragmentCombinedOutputResources: 500000
  maxFragmentDualSrcAttachments: 0
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 256
  maxGeometryInputComponents: 128
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 256
  maxGeometryShaderInvocations: 32
  maxGeometryTotalOutputComponents: 1024
  maxInlineUniformBlockSize: 65536
  maxInlineUniformTotalSize: 65536
  maxMultiviewViewCount: 6
  maxPerSetDescriptors: 500000
  maxPerStageDescriptorInlineUniformBlocks: 64
  maxPerStageDescriptorInputAttachments: 8
  maxPerStageDescriptorSampledImages: 500000
  maxPerStageDescriptorSamplers: 500000
  maxPerStageDescriptorStorageBuffers: 500000
  maxPerStageDescriptorStorageImages: 500000
  maxPerStageDescriptorUniformBuffers: 500000
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 64
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 8
  maxPerStageDescriptorUpdateAfterBindSampledImages: 500000
  maxPerStageDescriptorUpdateAfterBindSamplers: 500000
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 500000
  maxPerStageDescriptorUpdateAfterBindStorageImages: 500000
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 500000
  maxPerStageResources: 2000016
  maxPerStageUpdateAfterBindResources: 2000016
  maxPushConstantsSize: 256
  maxSampleMaskWords: 1
  maxStorageBufferRange: 1073741824
  maxSubgroupSize: 64
  maxSubpassShadingWorkgroupSizeAspectRatio: 0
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
  minSubgroupSize: 32
  minTexelGatherOffset: -8
  minTexelOffset: -8
  subgroupSize: 64
vulkan:
  api_version: "1.3"
  extensions: [VK_EXT_descriptor_indexing, VK_EXT_inline_uniform_block, VK_EXT_shader_atomic_float,
    VK_EXT_shader_atomic_float2, VK_EXT_shader_demote_to_helper_invocation,
    VK_EXT_shader_subgroup_ballot, VK_EXT_shader_subgroup_vote, VK_EXT_shader_tile_image,
    VK_EXT_subgroup_size_control, VK_EXT_transform_feedback, VK_HUAWEI_subpass_shading,
    VK_KHR_16bit_storage, VK_KHR_8bit_storage, VK_KHR_buffer_device_address, VK_KHR_device_group,
    VK_KHR_format_feature_flags2, VK_KHR_fragment_shading_rate, VK_KHR_maintenance1,
    VK_KHR_maintenance2, VK_KHR_maintenance3, VK_KHR_maintenance4, VK_KHR_multiview,
    VK_KHR_relaxed_block_layout, VK_KHR_shader_clock, VK_KHR_shader_draw_parameters,
    VK_KHR_shader_float_controls, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_non_semantic_info, VK_KHR_shader_terminate_invocation, VK_KHR_spirv_1_4,
    VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers, VK_KHR_vulkan_memory_model]
  features: [attachmentFragmentShadingRate, bufferDeviceAddress, bufferDeviceAddressCaptureReplay,
    computeFullSubgroups, descriptorBindingInlineUniformBlockUpdateAfterBind,
    descriptorBindingPartiallyBound, descriptorBindingSampledImageUpdateAfterBind,
    descriptorBindingStorageBufferUpdateAfterBind, descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dynamicRendering,
    fragmentStoresAndAtomics, geometryShader, imageCubeArray, inlineUniformBlock, maintenance4,
    multiview, pipelineFragmentShadingRate, primitiveFragmentShadingRate, runtimeDescriptorArray,
    sampleRateShading, scalarBlockLayout, shaderBufferFloat16AtomicAdd,
    shaderBufferFloat16AtomicMinMax, shaderBufferFloat16Atomics, shaderBufferFloat32AtomicAdd,
    shaderBufferFloat32AtomicMinMax, shaderBufferFloat32Atomics, shaderClipDistance,
    shaderCullDistance, shaderDemoteToHelperInvocation, shaderDeviceClock, shaderDrawParameters,
    shaderFloat16, shaderImageFloat32AtomicAdd, shaderImageFloat32AtomicMinMax,
    shaderImageFloat32Atomics, shaderImageGatherExtended, shaderInt16, shaderInt8,
    shaderIntegerDotProduct, shaderResourceResidency, shaderSampledImageArrayDynamicIndexing,
    shaderSampledImageArrayNonUniformIndexing, shaderSharedFloat16AtomicAdd,
    shaderSharedFloat16AtomicMinMax, shaderSharedFloat16Atomics, shaderSharedFloat32AtomicAdd,
    shaderSharedFloat32AtomicMinMax, shaderSharedFloat32Atomics,
    shaderStorageBufferArrayDynamicIndexing, shaderStorageBufferArrayNonUniformIndexing,
    shaderStorageImageArrayDynamicIndexing, shaderStorageImageArrayNonUniformIndexing,
    shaderStorageImageExtendedFormats, shaderStorageImageReadWithoutFormat,
    shaderStorageImageWriteWithoutFormat, shaderStorageTexelBufferArrayDynamicIndexing,
    shaderStorageTexelBufferArrayNonUniformIndexing, shaderSubgroupClock,
    shaderSubgroupExtendedTypes, shaderTerminateInvocation, shaderTessellationAndGeometryPointSize,
    shaderTileImageColorReadAccess, shaderTileImageDepthReadAccess,
    shaderTileImageStencilReadAccess, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, shaderZeroInitializeWorkgroupMemory,
    storageBuffer16BitAccess, storageBuffer8BitAccess, storageInputOutput16, storagePushConstant16,
    storagePushConstant8, subgroupBroadcastDynamicId, subgroupSizeControl, tessellationShader,
    transformFeedback, uniformAndStorageBuffer16BitAccess, uniformAndStorageBuffer8BitAccess,
    uniformBufferStandardLayout, variablePointers, variablePointersStorageBuffer, vulkanMemoryModel,
    vulkanMemoryModelAvailabilityVisibilityChains, vulkanMemoryModelDeviceScope]
  properties:
    denormBehaviorIndependence: all
    fragmentShadingRateWithFragmentShaderInterlock: false
    fragmentShadingRateWithShaderDepthStencilWrites: true
    fragmentShadingRateWithShaderSampleMask: true
    primitiveFragmentShadingRateWithMultipleViewports: false
    quadDivergentImplicitLod: false
    requiredSubgroupSizeStages: [fragment, compute]
    roundingModeIndependence: all
    shaderDenormFlushToZeroFloat16: false
    shaderDenormFlushToZeroFloat32: true
    shaderDenormFlushToZeroFloat64: false
    shaderDenormPreserveFloat16: false
    shaderDenormPreserveFloat32: false
    shaderDenormPreserveFloat64: false
    shaderRoundingModeRTEFloat16: true
    shaderRoundingModeRTEFloat32: true
    shaderRoundingModeRTEFloat64: false
    shaderRoundingModeRTZFloat16: false
    shaderRoundingModeRTZFloat32: false
    shaderRoundingModeRTZFloat64: false
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    shaderSignedZeroInfNanPreserveFloat64: false
    shaderTileImageReadFromHelperInvocation: true
    shaderTileImageReadSampleFromPixelRateInvocation: true
    subgroupQuadOperationsInAllStages: false
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative,
      clustered, quad, partitioned]
    subgroupSupportedStages: [fragment, compute]
    transformFeedbackRasterizationStreamSelect: false
    transformFeedbackStreamsLinesTriangles: false
  formats:
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint, r8_unorm]
    storage_texel_buffer_atomic: [r32_sfloat]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
