# Made by `./dev profiles` from vulkan.gpuinfo.org report 38154 (CC BY 4.0).
name: raspberry-pi-5
description: V3D 7.1.7.0 on Linux
vendor_id: 5348
device_id: 1433410611
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 16
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 16384
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 256
  maxComputeWorkGroupSize: [256, 256, 256]
  maxComputeWorkgroupSubgroups: 16
  maxCullDistances: 0
  maxDescriptorSetInlineUniformBlocks: 4
  maxDescriptorSetInputAttachments: 4
  maxDescriptorSetSampledImages: 64
  maxDescriptorSetSamplers: 96
  maxDescriptorSetStorageBuffers: 32
  maxDescriptorSetStorageImages: 16
  maxDescriptorSetUniformBuffers: 64
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 4
  maxDescriptorSetUpdateAfterBindInputAttachments: 4
  maxDescriptorSetUpdateAfterBindSampledImages: 64
  maxDescriptorSetUpdateAfterBindSamplers: 96
  maxDescriptorSetUpdateAfterBindStorageBuffers: 32
  maxDescriptorSetUpdateAfterBindStorageImages: 16
  maxDescriptorSetUpdateAfterBindUniformBuffers: 64
  maxFragmentCombinedOutputResources: 20
  maxFragmentDualSrcAttachments: 0
  maxFragmentInputComponents: 64
  maxFragmentOutputAttachments: 4
  maxFramebufferLayers: 256
  maxGeometryInputComponents: 64
  maxGeometryOutputComponents: 64
  maxGeometryOutputVertices: 256
  maxGeometryShaderInvocations: 32
  maxGeometryTotalOutputComponents: 1024
  maxInlineUniformBlockSize: 4096
  maxInlineUniformTotalSize: 16384
  maxMultiviewViewCount: 16
  maxPerSetDescriptors: 67108863
  maxPerStageDescriptorInlineUniformBlocks: 4
  maxPerStageDescriptorInputAttachments: 4
  maxPerStageDescriptorSampledImages: 16
  maxPerStageDescriptorSamplers: 24
  maxPerStageDescriptorStorageBuffers: 8
  maxPerStageDescriptorStorageImages: 4
  maxPerStageDescriptorUniformBuffers: 16
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 4
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 4
  maxPerStageDescriptorUpdateAfterBindSampledImages: 16
  maxPerStageDescriptorUpdateAfterBindSamplers: 24
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 8
  maxPerStageDescriptorUpdateAfterBindStorageImages: 4
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 16
  maxPerStageResources: 128
  maxPerStageUpdateAfterBindResources: 128
  maxPushConstantsSize: 128
  maxSampleMaskWords: 1
  maxStorageBufferRange: 1073741824
  maxSubgroupSize: 16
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
  maxUniformBufferRange: 1073741824
  maxVertexInputAttributes: 16
  maxVertexOutputComponents: 64
  maxViewports: 1
  minSubgroupSize: 16
  minTexelGatherOffset: -8
  minTexelOffset: -8
  subgroupSize: 16
vulkan:
  api_version: "1.3"
  extensions: [VK_EXT_inline_uniform_block, VK_EXT_shader_demote_to_helper_invocation,
    VK_EXT_subgroup_size_control, VK_KHR_16bit_storage, VK_KHR_8bit_storage,
    VK_KHR_buffer_device_address, VK_KHR_device_group, VK_KHR_format_feature_flags2,
    VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3, VK_KHR_maintenance4,
    VK_KHR_maintenance5, VK_KHR_multiview, VK_KHR_relaxed_block_layout, VK_KHR_shader_expect_assume,
    VK_KHR_shader_float_controls, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_non_semantic_info, VK_KHR_shader_relaxed_extended_instruction,
    VK_KHR_shader_terminate_invocation, VK_KHR_spirv_1_4, VK_KHR_storage_buffer_storage_class,
    VK_KHR_variable_pointers, VK_KHR_vulkan_memory_model, VK_KHR_workgroup_memory_explicit_layout]
  features: [bufferDeviceAddress, computeFullSubgroups, dynamicRendering, fragmentStoresAndAtomics,
    geometryShader, imageCubeArray, inlineUniformBlock, maintenance4, maintenance5, multiview,
    sampleRateShading, scalarBlockLayout, shaderClipDistance, shaderDemoteToHelperInvocation,
    shaderExpectAssume, shaderImageGatherExtended, shaderIntegerDotProduct, shaderModuleIdentifier,
    shaderRelaxedExtendedInstruction, shaderStorageImageExtendedFormats,
    shaderStorageImageReadWithoutFormat, shaderSubgroupExtendedTypes, shaderTerminateInvocation,
    shaderTessellationAndGeometryPointSize, shaderZeroInitializeWorkgroupMemory,
    storageBuffer16BitAccess, storageBuffer8BitAccess, storagePushConstant16, storagePushConstant8,
    subgroupBroadcastDynamicId, subgroupSizeControl, uniformAndStorageBuffer16BitAccess,
    uniformAndStorageBuffer8BitAccess, uniformBufferStandardLayout, variablePointersStorageBuffer,
    vertexPipelineStoresAndAtomics, vulkanMemoryModel,
    vulkanMemoryModelAvailabilityVisibilityChains, vulkanMemoryModelDeviceScope,
    workgroupMemoryExplicitLayout, workgroupMemoryExplicitLayout16BitAccess,
    workgroupMemoryExplicitLayout8BitAccess]
  properties:
    denormBehaviorIndependence: all
    quadDivergentImplicitLod: false
    requiredSubgroupSizeStages: [compute]
    roundingModeIndependence: all
    shaderDenormFlushToZeroFloat16: false
    shaderDenormFlushToZeroFloat32: false
    shaderDenormFlushToZeroFloat64: false
    shaderDenormPreserveFloat16: true
    shaderDenormPreserveFloat32: true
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
    subgroupSupportedOperations: [basic, vote, ballot, shuffle, shuffle_relative, quad]
    subgroupSupportedStages: [fragment, compute]
  formats:
    storage_image_atomic: [r16_sint, r16_uint, r8_sint, r8_uint]
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint, r8_unorm]
    storage_texel_buffer_atomic: [r16_sint, r16_uint, r8_sint, r8_uint]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
