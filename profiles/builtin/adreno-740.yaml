# Made by `./dev profiles` from vulkan.gpuinfo.org report 38166 (CC BY 4.0).
name: adreno-740
description: Adreno (TM) 740 on Android
vendor_id: 20803
device_id: 1124403713
device_type: integrated_gpu
limits:
  maxBlockMatchRegion: [64, 64]
  maxBoundDescriptorSets: 7
  maxBoxFilterBlockSize: [64, 64]
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 1024]
  maxComputeWorkgroupSubgroups: 16
  maxCullDistances: 8
  maxDescriptorSetAccelerationStructures: 16
  maxDescriptorSetInlineUniformBlocks: 64
  maxDescriptorSetInputAttachments: 8
  maxDescriptorSetSampledImages: 16777216
  maxDescriptorSetSamplers: 16777216
  maxDescriptorSetStorageBuffers: 16777216
  maxDescriptorSetStorageImages: 16777216
  maxDescriptorSetSubsampledSamplers: 16777216
  maxDescriptorSetUniformBuffers: 16777216
  maxDescriptorSetUpdateAfterBindAccelerationStructures: 500000
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 64
  maxDescriptorSetUpdateAfterBindInputAttachments: 8
  maxDescriptorSetUpdateAfterBindSampledImages: 16777216
  maxDescriptorSetUpdateAfterBindSamplers: 16777216
  maxDescriptorSetUpdateAfterBindStorageBuffers: 16777216
  maxDescriptorSetUpdateAfterBindStorageImages: 16777216
  maxDescriptorSetUpdateAfterBindUniformBuffers: 16777216
  maxFragmentCombinedOutputResources: 33554440
  maxFragmentDualSrcAttachments: 1
  maxFragmentInputComponents: 112
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 2048
  maxGeometryInputComponents: 128
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 1024
  maxGeometryShaderInvocations: 32
  maxGeometryTotalOutputComponents: 131072
  maxInlineUniformBlockSize: 256
  maxInlineUniformTotalSize: 256
  maxMultiviewViewCount: 6
  maxPerSetDescriptors: 4294967295
  maxPerStageDescriptorAccelerationStructures: 16
  maxPerStageDescriptorInlineUniformBlocks: 64
  maxPerStageDescriptorInputAttachments: 8
  maxPerStageDescriptorSampledImages: 16777216
  maxPerStageDescriptorSamplers: 16777216
  maxPerStageDescriptorStorageBuffers: 16777216
  maxPerStageDescriptorStorageImages: 16777216
  maxPerStageDescriptorUniformBuffers: 16777216
  maxPerStageDescriptorUpdateAfterBindAccelerationStructures: 500000
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 64
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 8
  maxPerStageDescriptorUpdateAfterBindSampledImages: 16777216
  maxPerStageDescriptorUpdateAfterBindSamplers: 16777216
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 16777216
  maxPerStageDescriptorUpdateAfterBindStorageImages: 16777216
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 16777216
  maxPerStageResources: 50331648
  maxPerStageUpdateAfterBindResources: 50331648
  maxPushConstantsSize: 256
  maxSampleMaskWords: 1
  maxStorageBufferRange: 134217728
  maxSubgroupSize: 128
  maxTessellationControlPerPatchOutputComponents: 120
  maxTessellationControlPerVertexInputComponents: 128
  maxTessellationControlPerVertexOutputComponents: 128
  maxTessellationControlTotalOutputComponents: 4096
  maxTessellationEvaluationInputComponents: 128
  maxTessellationEvaluationOutputComponents: 128
  maxTessellationGenerationLevel: 64
  maxTessellationPatchSize: 32
  maxTexelGatherOffset: 31
  maxTexelOffset: 15
  maxTransformFeedbackBufferDataSize: 2048
  maxTransformFeedbackBufferDataStride: 2048
  maxTransformFeedbackBuffers: 4
  maxTransformFeedbackStreamDataSize: 2048
  maxTransformFeedbackStreams: 4
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 32
  maxVertexOutputComponents: 128
  maxViewports: 16
  maxWeightFilterDimension: [64, 64]
  maxWeightFilterPhases: 1024
  minSubgroupSize: 64
  minTexelGatherOffset: -32
  minTexelOffset: -16
  subgroupSize: 64
vulkan:
  api_version: "1.3"
  extensions: [VK_EXT_conservative_rasterization, VK_EXT_descriptor_indexing,
    VK_EXT_fragment_density_map, VK_EXT_fragment_density_map2, VK_EXT_shader_atomic_float,
    VK_EXT_shader_demote_to_helper_invocation, VK_EXT_shader_stencil_export,
    VK_EXT_subgroup_size_control, VK_EXT_transform_feedback, VK_KHR_16bit_storage,
    VK_KHR_8bit_storage, VK_KHR_acceleration_structure, VK_KHR_buffer_device_address,
    VK_KHR_device_group, VK_KHR_format_feature_flags2, VK_KHR_fragment_shading_rate,
    VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3, VK_KHR_maintenance4,
    VK_KHR_multiview, VK_KHR_ray_query, VK_KHR_relaxed_block_layout, VK_KHR_shader_draw_parameters,
    VK_KHR_shader_float_controls, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_non_semantic_info, VK_KHR_shader_subgroup_uniform_control_flow,
    VK_KHR_shader_terminate_invocation, VK_KHR_spirv_1_4, VK_KHR_storage_buffer_storage_class,
    VK_KHR_variable_pointers, VK_KHR_vulkan_memory_model, VK_QCOM_image_processing]
  features: [accelerationStructure, attachmentFragmentShadingRate, bufferDeviceAddress,
    bufferDeviceAddressCaptureReplay, computeFullSubgroups,
    descriptorBindingAccelerationStructureUpdateAfterBind,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dualSrcBlend, dynamicRendering,
    fragmentDensityMap, fragmentDensityMapNonSubsampledImages, fragmentStoresAndAtomics,
    geometryShader, geometryStreams, imageCubeArray, inlineUniformBlock, maintenance4,
    multiViewport, multiview, pipelineFragmentShadingRate, primitiveFragmentShadingRate, rayQuery,
    runtimeDescriptorArray, sampleRateShading, scalarBlockLayout, shaderBufferFloat32Atomics,
    shaderClipDistance, shaderCullDistance, shaderDemoteToHelperInvocation, shaderDrawParameters,
    shaderFloat16, shaderImageFloat32Atomics, shaderImageGatherExtended,
    shaderInputAttachmentArrayDynamicIndexing, shaderInputAttachmentArrayNonUniformIndexing,
    shaderInt16, shaderInt8, shaderIntegerDotProduct, shaderSampledImageArrayDynamicIndexing,
    shaderSampledImageArrayNonUniformIndexing, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageArrayNonUniformIndexing, shaderStorageImageExtendedFormats,
    shaderStorageImageReadWithoutFormat, shaderStorageImageWriteWithoutFormat,
    shaderStorageTexelBufferArrayDynamicIndexing, shaderStorageTexelBufferArrayNonUniformIndexing,
    shaderSubgroupExtendedTypes, shaderSubgroupUniformControlFlow, shaderTerminateInvocation,
    shaderUniformBufferArrayDynamicIndexing, shaderUniformBufferArrayNonUniformIndexing,
    shaderUniformTexelBufferArrayDynamicIndexing, shaderUniformTexelBufferArrayNonUniformIndexing,
    shaderZeroInitializeWorkgroupMemory, storageBuffer16BitAccess, storageBuffer8BitAccess,
    subgroupBroadcastDynamicId, subgroupSizeControl, tessellationShader, textureBlockMatch,
    textureBoxFilter, textureSampleWeighted, transformFeedback, uniformBufferStandardLayout,
    variablePointers, variablePointersStorageBuffer, vertexPipelineStoresAndAtomics,
    vulkanMemoryModel, vulkanMemoryModelAvailabilityVisibilityChains, vulkanMemoryModelDeviceScope]
  properties:
    conservativeRasterizationPostDepthCoverage: false
    denormBehaviorIndependence: all
    fragmentShadingRateWithFragmentShaderInterlock: false
    fragmentShadingRateWithShaderDepthStencilWrites: true
    fragmentShadingRateWithShaderSampleMask: true
    fullyCoveredFragmentShaderInputVariable: true
    primitiveFragmentShadingRateWithMultipleViewports: false
    quadDivergentImplicitLod: true
    requiredSubgroupSizeStages: [compute]
    roundingModeIndependence: all
    shaderDenormFlushToZeroFloat16: true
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
    subgroupQuadOperationsInAllStages: false
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative, quad]
    subgroupSupportedStages: [fragment, compute]
    transformFeedbackRasterizationStreamSelect: true
    transformFeedbackStreamsLinesTriangles: false
  formats:
    storage_image_atomic: [r16g16_sint, r16g16_uint, r32g32b32a32_sfloat, r32g32_sfloat]
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint, r8_unorm]
    storage_texel_buffer_atomic: [r16g16_sint, r16g16_uint, r32g32b32a32_sfloat, r32g32_sfloat,
      r32_sfloat]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
