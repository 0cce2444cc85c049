# Made by `./dev profiles` from vulkan.gpuinfo.org report 38112 (CC BY 4.0).
name: powervr-ge8300
description: PowerVR Rogue GE8300 on Android
vendor_id: 4112
device_id: 570769464
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 8
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 16384
  maxComputeWorkGroupCount: [65536, 65536, 65536]
  maxComputeWorkGroupInvocations: 512
  maxComputeWorkGroupSize: [512, 512, 64]
  maxComputeWorkgroupSubgroups: 512
  maxCullDistances: 8
  maxDescriptorSetInlineUniformBlocks: 256
  maxDescriptorSetInputAttachments: 256
  maxDescriptorSetSampledImages: 256
  maxDescriptorSetSamplers: 256
  maxDescriptorSetStorageBuffers: 256
  maxDescriptorSetStorageImages: 256
  maxDescriptorSetUniformBuffers: 256
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 256
  maxDescriptorSetUpdateAfterBindInputAttachments: 0
  maxDescriptorSetUpdateAfterBindSampledImages: 0
  maxDescriptorSetUpdateAfterBindSamplers: 0
  maxDescriptorSetUpdateAfterBindStorageBuffers: 0
  maxDescriptorSetUpdateAfterBindStorageImages: 0
  maxDescriptorSetUpdateAfterBindUniformBuffers: 0
  maxFragmentCombinedOutputResources: 52
  maxFragmentDualSrcAttachments: 0
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 2048
  maxGeometryInputComponents: 0
  maxGeometryOutputComponents: 0
  maxGeometryOutputVertices: 0
  maxGeometryShaderInvocations: 0
  maxGeometryTotalOutputComponents: 0
  maxInlineUniformBlockSize: 65536
  maxInlineUniformTotalSize: 4294967295
  maxMultiviewViewCount: 6
  maxPerSetDescriptors: 1024
  maxPerStageDescriptorInlineUniformBlocks: 32
  maxPerStageDescriptorInputAttachments: 8
  maxPerStageDescriptorSampledImages: 48
  maxPerStageDescriptorSamplers: 32
  maxPerStageDescriptorStorageBuffers: 36
  maxPerStageDescriptorStorageImages: 8
  maxPerStageDescriptorUniformBuffers: 64
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 32
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 0
  maxPerStageDescriptorUpdateAfterBindSampledImages: 0
  maxPerStageDescriptorUpdateAfterBindSamplers: 0
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 0
  maxPerStageDescriptorUpdateAfterBindStorageImages: 0
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 0
  maxPerStageResources: 224
  maxPerStageUpdateAfterBindResources: 0
  maxPushConstantsSize: 256
  maxSampleMaskWords: 1
  maxStorageBufferRange: 134217728
  maxSubgroupSize: 1
  maxTessellationControlPerPatchOutputComponents: 0
  maxTessellationControlPerVertexInputComponents: 0
  maxTessellationControlPerVertexOutputComponents: 0
  maxTessellationControlTotalOutputComponents: 0
  maxTessellationEvaluationInputComponents: 0
  maxTessellationEvaluationOutputComponents: 0
  maxTessellationGenerationLevel: 0
  maxTessellationPatchSize: 0
  maxTexelGatherOffset: 7
  maxTexelOffset: 7
  maxUniformBufferRange: 134217728
  maxVertexInputAttributes: 16
  maxVertexOutputComponents: 128
  maxViewports: 1
  minSubgroupSize: 1
  minTexelGatherOffset: -8
  minTexelOffset: -8
  subgroupSize: 1
vulkan:
  api_version: "1.3"
  extensions: [VK_EXT_buffer_device_address, VK_EXT_inline_uniform_block,
    VK_EXT_shader_demote_to_helper_invocation, VK_EXT_subgroup_size_control, VK_KHR_16bit_storage,
    VK_KHR_8bit_storage, VK_KHR_buffer_device_address, VK_KHR_device_group,
    VK_KHR_format_feature_flags2, VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3,
    VK_KHR_maintenance4, VK_KHR_multiview, VK_KHR_relaxed_block_layout,
    VK_KHR_shader_draw_parameters, VK_KHR_shader_float_controls, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_non_semantic_info, VK_KHR_shader_terminate_invocation, VK_KHR_spirv_1_4,
    VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers, VK_KHR_vulkan_memory_model]
  features: [bufferDeviceAddress, bufferDeviceAddressCaptureReplay, bufferDeviceAddressEXT,
    computeFullSubgroups, dynamicRendering, fragmentStoresAndAtomics, imageCubeArray,
    inlineUniformBlock, maintenance4, multiview, sampleRateShading, scalarBlockLayout,
    shaderClipDistance, shaderCullDistance, shaderDemoteToHelperInvocation, shaderDrawParameters,
    shaderFloat16, shaderImageGatherExtended, shaderInt16, shaderInt64, shaderInt8,
    shaderIntegerDotProduct, shaderSampledImageArrayDynamicIndexing,
    shaderStorageBufferArrayDynamicIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageExtendedFormats, shaderStorageImageReadWithoutFormat,
    shaderStorageImageWriteWithoutFormat, shaderSubgroupExtendedTypes, shaderTerminateInvocation,
    shaderUniformBufferArrayDynamicIndexing, shaderZeroInitializeWorkgroupMemory,
    storageBuffer16BitAccess, storageBuffer8BitAccess, storageInputOutput16, storagePushConstant16,
    storagePushConstant8, subgroupBroadcastDynamicId, subgroupSizeControl,
    uniformAndStorageBuffer16BitAccess, uniformAndStorageBuffer8BitAccess,
    uniformBufferStandardLayout, variablePointers, variablePointersStorageBuffer,
    vertexPipelineStoresAndAtomics, vulkanMemoryModel,
    vulkanMemoryModelAvailabilityVisibilityChains, vulkanMemoryModelDeviceScope]
  properties:
    denormBehaviorIndependence: 32_bit_only
    quadDivergentImplicitLod: false
    requiredSubgroupSizeStages: [vertex, tessellation_control, tessellation_evaluation, geometry,
      fragment, compute]
    roundingModeIndependence: none
    shaderDenormFlushToZeroFloat16: false
    shaderDenormFlushToZeroFloat32: false
    shaderDenormFlushToZeroFloat64: false
    shaderDenormPreserveFloat16: true
    shaderDenormPreserveFloat32: false
    shaderDenormPreserveFloat64: true
    shaderRoundingModeRTEFloat16: false
    shaderRoundingModeRTEFloat32: false
    shaderRoundingModeRTEFloat64: false
    shaderRoundingModeRTZFloat16: true
    shaderRoundingModeRTZFloat32: true
    shaderRoundingModeRTZFloat64: true
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    shaderSignedZeroInfNanPreserveFloat64: true
    subgroupQuadOperationsInAllStages: false
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative]
    subgroupSupportedStages: [vertex, fragment, compute]
  formats:
    storage_image_atomic: [r32_sfloat]
    storage_texel_buffer_atomic: [r32_sfloat]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
