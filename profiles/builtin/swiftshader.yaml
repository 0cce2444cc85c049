# Made by `./dev profiles` from vulkan.gpuinfo.org report 38278 (CC BY 4.0).
name: swiftshader
description: SwiftShader Device (Subzero) on Linux
vendor_id: 6880
device_id: 49374
device_type: cpu
limits:
  maxBoundDescriptorSets: 4
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 16
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 256
  maxComputeWorkGroupSize: [256, 256, 64]
  maxComputeWorkgroupSubgroups: 64
  maxCullDistances: 8
  maxDescriptorSetInlineUniformBlocks: 4
  maxDescriptorSetInputAttachments: 8
  maxDescriptorSetSampledImages: 1800
  maxDescriptorSetSamplers: 576
  maxDescriptorSetStorageBuffers: 96
  maxDescriptorSetStorageImages: 144
  maxDescriptorSetUniformBuffers: 90
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 4
  maxDescriptorSetUpdateAfterBindInputAttachments: 8
  maxDescriptorSetUpdateAfterBindSampledImages: 500000
  maxDescriptorSetUpdateAfterBindSamplers: 500000
  maxDescriptorSetUpdateAfterBindStorageBuffers: 500000
  maxDescriptorSetUpdateAfterBindStorageImages: 500000
  maxDescriptorSetUpdateAfterBindUniformBuffers: 90
  maxFragmentCombinedOutputResources: 28
  maxFragmentDualSrcAttachments: 1
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 256
  maxGeometryInputComponents: 0
  maxGeometryOutputComponents: 0
  maxGeometryOutputVertices: 0
  maxGeometryShaderInvocations: 0
  maxGeometryTotalOutputComponents: 0
  maxInlineUniformBlockSize: 256
  maxInlineUniformTotalSize: 1024
  maxMultiviewViewCount: 6
  maxPerSetDescriptors: 1024
  maxPerStageDescriptorInlineUniformBlocks: 4
  maxPerStageDescriptorInputAttachments: 8
  maxPerStageDescriptorSampledImages: 200
  maxPerStageDescriptorSamplers: 64
  maxPerStageDescriptorStorageBuffers: 30
  maxPerStageDescriptorStorageImages: 16
  maxPerStageDescriptorUniformBuffers: 15
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 4
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 8
  maxPerStageDescriptorUpdateAfterBindSampledImages: 500000
  maxPerStageDescriptorUpdateAfterBindSamplers: 500000
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 500000
  maxPerStageDescriptorUpdateAfterBindStorageImages: 500000
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 15
  maxPerStageResources: 200
  maxPerStageUpdateAfterBindResources: 500000
  maxPushConstantsSize: 128
  maxSampleMaskWords: 1
  maxStorageBufferRange: 1073741824
  maxSubgroupSize: 4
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
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 16
  maxVertexOutputComponents: 128
  maxViewports: 16
  minSubgroupSize: 4
  minTexelGatherOffset: -8
  minTexelOffset: -8
  subgroupSize: 4
vulkan:
  api_version: "1.3"
  extensions: [VK_EXT_descriptor_indexing, VK_EXT_inline_uniform_block,
    VK_EXT_shader_demote_to_helper_invocation, VK_EXT_shader_stencil_export,
    VK_EXT_subgroup_size_control, VK_GOOGLE_decorate_string, VK_GOOGLE_hlsl_functionality1,
    VK_GOOGLE_user_type, VK_KHR_device_group, VK_KHR_format_feature_flags2, VK_KHR_maintenance1,
    VK_KHR_maintenance2, VK_KHR_maintenance3, VK_KHR_maintenance4, VK_KHR_multiview,
    VK_KHR_relaxed_block_layout, VK_KHR_shader_float_controls, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_non_semantic_info, VK_KHR_shader_terminate_invocation, VK_KHR_spirv_1_4,
    VK_KHR_storage_buffer_storage_class, VK_KHR_vulkan_memory_model]
  features: [bufferDeviceAddress, computeFullSubgroups,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dynamicRendering,
    dynamicRenderingLocalRead, fragmentStoresAndAtomics, imageCubeArray, inlineUniformBlock,
    maintenance4, multiview, runtimeDescriptorArray, sampleRateShading, scalarBlockLayout,
    shaderClipDistance, shaderCullDistance, shaderDemoteToHelperInvocation, shaderIntegerDotProduct,
    shaderSampledImageArrayDynamicIndexing, shaderSampledImageArrayNonUniformIndexing,
    shaderStorageBufferArrayDynamicIndexing, shaderStorageBufferArrayNonUniformIndexing,
    shaderStorageImageArrayDynamicIndexing, shaderStorageImageArrayNonUniformIndexing,
    shaderStorageImageExtendedFormats, shaderStorageImageMultisample,
    shaderStorageImageWriteWithoutFormat, shaderStorageTexelBufferArrayDynamicIndexing,
    shaderStorageTexelBufferArrayNonUniformIndexing, shaderSubgroupExtendedTypes,
    shaderTerminateInvocation, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, shaderZeroInitializeWorkgroupMemory,
    subgroupBroadcastDynamicId, subgroupSizeControl, uniformBufferStandardLayout,
    vertexPipelineStoresAndAtomics, vulkanMemoryModel,
    vulkanMemoryModelAvailabilityVisibilityChains, vulkanMemoryModelDeviceScope]
  properties:
    denormBehaviorIndependence: none
    quadDivergentImplicitLod: false
    requiredSubgroupSizeStages: [vertex, fragment, compute]
    roundingModeIndependence: none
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
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    shaderSignedZeroInfNanPreserveFloat64: true
    subgroupQuadOperationsInAllStages: false
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative, quad]
    subgroupSupportedStages: [vertex, fragment, compute]
  formats:
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint, r8_unorm]
