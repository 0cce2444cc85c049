# Made by `./dev profiles` from vulkan.gpuinfo.org report 37850 (CC BY 4.0).
name: mali-g720
description: Mali-G720-Immortalis MC12 on Android
vendor_id: 5045
device_id: 3362783232
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 7
  maxClipDistances: 0
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 0
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [4294967295, 4294967295, 4294967295]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 1024]
  maxComputeWorkgroupSubgroups: 64
  maxCullDistances: 0
  maxDescriptorSetAccelerationStructures: 500000
  maxDescriptorSetInlineUniformBlocks: 192
  maxDescriptorSetInputAttachments: 9
  maxDescriptorSetSampledImages: 500000
  maxDescriptorSetSamplers: 500000
  maxDescriptorSetStorageBuffers: 500000
  maxDescriptorSetStorageImages: 500000
  maxDescriptorSetSubsampledSamplers: 8
  maxDescriptorSetUniformBuffers: 216
  maxDescriptorSetUpdateAfterBindAccelerationStructures: 500000
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 192
  maxDescriptorSetUpdateAfterBindInputAttachments: 9
  maxDescriptorSetUpdateAfterBindSampledImages: 500000
  maxDescriptorSetUpdateAfterBindSamplers: 500000
  maxDescriptorSetUpdateAfterBindStorageBuffers: 500000
  maxDescriptorSetUpdateAfterBindStorageImages: 500000
  maxDescriptorSetUpdateAfterBindUniformBuffers: 216
  maxFragmentCombinedOutputResources: 1000008
  maxFragmentDualSrcAttachments: 0
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 256
  maxGeometryInputComponents: 128
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 256
  maxGeometryShaderInvocations: 32
  maxGeometryTotalOutputComponents: 2048
  maxInlineUniformBlockSize: 65536
  maxInlineUniformTotalSize: 12582912
  maxMultiviewViewCount: 8
  maxPerSetDescriptors: 500000
  maxPerStageDescriptorAccelerationStructures: 500000
  maxPerStageDescriptorInlineUniformBlocks: 32
  maxPerStageDescriptorInputAttachments: 9
  maxPerStageDescriptorSampledImages: 500000
  maxPerStageDescriptorSamplers: 500000
  maxPerStageDescriptorStorageBuffers: 500000
  maxPerStageDescriptorStorageImages: 500000
  maxPerStageDescriptorUniformBuffers: 36
  maxPerStageDescriptorUpdateAfterBindAccelerationStructures: 500000
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 32
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 9
  maxPerStageDescriptorUpdateAfterBindSampledImages: 500000
  maxPerStageDescriptorUpdateAfterBindSamplers: 500000
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 500000
  maxPerStageDescriptorUpdateAfterBindStorageImages: 500000
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 36
  maxPerStageResources: 500000
  maxPerStageUpdateAfterBindResources: 500000
  maxPushConstantsSize: 256
  maxSampleMaskWords: 1
  maxStorageBufferRange: 2147483648
  maxSubgroupSize: 16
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
  maxUniformBufferRange: 2147483648
  maxVertexInputAttributes: 32
  maxVertexOutputComponents: 128
  maxViewports: 1
  minSubgroupSize: 16
  minTexelGatherOffset: -8
  minTexelOffset: -8
  subgroupSize: 16
vulkan:
  api_version: "1.3"
  extensions: [VK_ARM_shader_core_builtins, VK_EXT_conservative_rasterization,
    VK_EXT_descriptor_indexing, VK_EXT_fragment_density_map, VK_EXT_fragment_density_map2,
    VK_EXT_inline_uniform_block, VK_EXT_shader_demote_to_helper_invocation,
    VK_EXT_shader_image_atomic_int64, VK_EXT_shader_subgroup_ballot, VK_EXT_shader_subgroup_vote,
    VK_EXT_shader_tile_image, VK_EXT_subgroup_size_control, VK_EXT_transform_feedback,
    VK_KHR_16bit_storage, VK_KHR_8bit_storage, VK_KHR_acceleration_structure,
    VK_KHR_buffer_device_address, VK_KHR_device_group, VK_KHR_format_feature_flags2,
    VK_KHR_fragment_shading_rate, VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3,
    VK_KHR_maintenance4, VK_KHR_multiview, VK_KHR_ray_query, VK_KHR_relaxed_block_layout,
    VK_KHR_shader_draw_parameters, VK_KHR_shader_float_controls, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_non_semantic_info, VK_KHR_shader_terminate_invocation, VK_KHR_spirv_1_4,
    VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers, VK_KHR_vulkan_memory_model]
  features: [accelerationStructure, attachmentFragmentShadingRate, bufferDeviceAddress,
    bufferDeviceAddressCaptureReplay, computeFullSubgroups,
    descriptorBindingAccelerationStructureUpdateAfterBind,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dynamicRendering,
    fragmentDensityMap, fragmentDensityMapDynamic, fragmentStoresAndAtomics, geometryShader,
    imageCubeArray, inlineUniformBlock, maintenance4, multiview, pipelineFragmentShadingRate,
    primitiveFragmentShadingRate, rayQuery, runtimeDescriptorArray, sampleRateShading,
    scalarBlockLayout, shaderBufferInt64Atomics, shaderCoreBuiltins, shaderDemoteToHelperInvocation,
    shaderDrawParameters, shaderFloat16, shaderImageGatherExtended, shaderImageInt64Atomics,
    shaderInputAttachmentArrayDynamicIndexing, shaderInputAttachmentArrayNonUniformIndexing,
    shaderInt16, shaderInt64, shaderInt8, shaderIntegerDotProduct, shaderOutputLayer,
    shaderOutputViewportIndex, shaderSampledImageArrayDynamicIndexing,
    shaderSampledImageArrayNonUniformIndexing, shaderSharedInt64Atomics,
    shaderStorageBufferArrayDynamicIndexing, shaderStorageBufferArrayNonUniformIndexing,
    shaderStorageImageArrayDynamicIndexing, shaderStorageImageArrayNonUniformIndexing,
    shaderStorageImageExtendedFormats, shaderStorageImageReadWithoutFormat,
    shaderStorageImageWriteWithoutFormat, shaderStorageTexelBufferArrayDynamicIndexing,
    shaderStorageTexelBufferArrayNonUniformIndexing, shaderSubgroupExtendedTypes,
    shaderTerminateInvocation, shaderTileImageColorReadAccess, shaderTileImageDepthReadAccess,
    shaderTileImageStencilReadAccess, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, shaderZeroInitializeWorkgroupMemory,
    storageBuffer16BitAccess, storageBuffer8BitAccess, storageInputOutput16, storagePushConstant16,
    storagePushConstant8, subgroupBroadcastDynamicId, subgroupSizeControl, tessellationShader,
    transformFeedback, uniformAndStorageBuffer16BitAccess, uniformAndStorageBuffer8BitAccess,
    uniformBufferStandardLayout, variablePointers, variablePointersStorageBuffer, vulkanMemoryModel,
    vulkanMemoryModelAvailabilityVisibilityChains, vulkanMemoryModelDeviceScope]
  properties:
    conservativeRasterizationPostDepthCoverage: false
    denormBehaviorIndependence: all
    fragmentShadingRateWithFragmentShaderInterlock: false
    fragmentShadingRateWithShaderDepthStencilWrites: true
    fragmentShadingRateWithShaderSampleMask: true
    fullyCoveredFragmentShaderInputVariable: false
    primitiveFragmentShadingRateWithMultipleViewports: false
    quadDivergentImplicitLod: false
    requiredSubgroupSizeStages: [fragment, compute, raygen, any_hit, closest_hit, miss,
      intersection, callable]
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
    shaderTileImageReadFromHelperInvocation: true
    shaderTileImageReadSampleFromPixelRateInvocation: true
    subgroupQuadOperationsInAllStages: false
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative,
      clustered, quad]
    subgroupSupportedStages: [fragment, compute, raygen, any_hit, closest_hit, miss, intersection,
      callable]
    transformFeedbackRasterizationStreamSelect: false
    transformFeedbackStreamsLinesTriangles: false
  formats:
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint, r8_unorm]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
