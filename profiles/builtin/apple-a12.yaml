# Made by `./dev profiles` from vulkan.gpuinfo.org report 38162 (CC BY 4.0).
name: apple-a12
description: Apple A12 GPU on iOS
vendor_id: 4203
device_id: 268763141
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 8
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [1073741824, 1073741824, 1073741824]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 1024]
  maxComputeWorkgroupSubgroups: 256
  maxCullDistances: 0
  maxDescriptorSetInlineUniformBlocks: 120
  maxDescriptorSetInputAttachments: 480
  maxDescriptorSetSampledImages: 480
  maxDescriptorSetSamplers: 80
  maxDescriptorSetStorageBuffers: 155
  maxDescriptorSetStorageImages: 40
  maxDescriptorSetUniformBuffers: 155
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 120
  maxDescriptorSetUpdateAfterBindInputAttachments: 480
  maxDescriptorSetUpdateAfterBindSampledImages: 480
  maxDescriptorSetUpdateAfterBindSamplers: 80
  maxDescriptorSetUpdateAfterBindStorageBuffers: 155
  maxDescriptorSetUpdateAfterBindStorageImages: 40
  maxDescriptorSetUpdateAfterBindUniformBuffers: 155
  maxFragmentCombinedOutputResources: 127
  maxFragmentDualSrcAttachments: 1
  maxFragmentInputComponents: 124
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 2048
  maxGeometryInputComponents: 0
  maxGeometryOutputComponents: 0
  maxGeometryOutputVertices: 0
  maxGeometryShaderInvocations: 0
  maxGeometryTotalOutputComponents: 0
  maxInlineUniformBlockSize: 4096
  maxMultiviewViewCount: 32
  maxPerSetDescriptors: 1024
  maxPerStageDescriptorInlineUniformBlocks: 30
  maxPerStageDescriptorInputAttachments: 96
  maxPerStageDescriptorSampledImages: 96
  maxPerStageDescriptorSamplers: 16
  maxPerStageDescriptorStorageBuffers: 31
  maxPerStageDescriptorStorageImages: 8
  maxPerStageDescriptorUniformBuffers: 31
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 30
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 96
  maxPerStageDescriptorUpdateAfterBindSampledImages: 96
  maxPerStageDescriptorUpdateAfterBindSamplers: 16
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 31
  maxPerStageDescriptorUpdateAfterBindStorageImages: 8
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 31
  maxPerStageResources: 127
  maxPerStageUpdateAfterBindResources: 127
  maxPushConstantsSize: 4096
  maxSampleMaskWords: 1
  maxStorageBufferRange: 985284608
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
  maxUniformBufferRange: 985284608
  maxVertexInputAttributes: 31
  maxVertexOutputComponents: 124
  maxViewports: 16
  minSubgroupSize: 4
  minTexelGatherOffset: -8
  minTexelOffset: -8
  subgroupSize: 4
vulkan:
  api_version: "1.2"
  extensions: [VK_AMD_gpu_shader_half_float, VK_AMD_shader_image_load_store_lod,
    VK_AMD_shader_trinary_minmax, VK_EXT_descriptor_indexing, VK_EXT_fragment_shader_interlock,
    VK_EXT_inline_uniform_block, VK_EXT_post_depth_coverage, VK_EXT_shader_atomic_float,
    VK_EXT_shader_demote_to_helper_invocation, VK_EXT_shader_stencil_export,
    VK_EXT_shader_subgroup_ballot, VK_EXT_shader_subgroup_vote, VK_EXT_shader_viewport_index_layer,
    VK_EXT_subgroup_size_control, VK_INTEL_shader_integer_functions2, VK_KHR_16bit_storage,
    VK_KHR_8bit_storage, VK_KHR_device_group, VK_KHR_format_feature_flags2, VK_KHR_maintenance1,
    VK_KHR_maintenance2, VK_KHR_maintenance3, VK_KHR_multiview, VK_KHR_portability_subset,
    VK_KHR_relaxed_block_layout, VK_KHR_shader_draw_parameters, VK_KHR_shader_float_controls,
    VK_KHR_shader_integer_dot_product, VK_KHR_shader_non_semantic_info, VK_KHR_spirv_1_4,
    VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers]
  features: [bufferDeviceAddress, computeFullSubgroups,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dualSrcBlend, dynamicRendering,
    fragmentShaderPixelInterlock, fragmentShaderSampleInterlock, fragmentStoresAndAtomics,
    imageCubeArray, inlineUniformBlock, multiViewport, multiview, runtimeDescriptorArray,
    sampleRateShading, scalarBlockLayout, shaderBufferFloat32AtomicAdd, shaderBufferFloat32Atomics,
    shaderClipDistance, shaderDemoteToHelperInvocation, shaderDrawParameters, shaderFloat16,
    shaderImageGatherExtended, shaderInputAttachmentArrayDynamicIndexing,
    shaderInputAttachmentArrayNonUniformIndexing, shaderInt16, shaderInt64, shaderInt8,
    shaderIntegerDotProduct, shaderIntegerFunctions2, shaderOutputLayer, shaderOutputViewportIndex,
    shaderSampleRateInterpolationFunctions, shaderSampledImageArrayDynamicIndexing,
    shaderSampledImageArrayNonUniformIndexing, shaderSharedFloat32AtomicAdd,
    shaderSharedFloat32Atomics, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayNonUniformIndexing,
    shaderStorageImageExtendedFormats, shaderStorageImageReadWithoutFormat,
    shaderStorageImageWriteWithoutFormat, shaderStorageTexelBufferArrayDynamicIndexing,
    shaderStorageTexelBufferArrayNonUniformIndexing, shaderSubgroupExtendedTypes,
    shaderTessellationAndGeometryPointSize, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, storageBuffer16BitAccess,
    storageBuffer8BitAccess, storageInputOutput16, storagePushConstant16, storagePushConstant8,
    subgroupBroadcastDynamicId, subgroupSizeControl, tessellationShader,
    uniformAndStorageBuffer16BitAccess, uniformAndStorageBuffer8BitAccess,
    uniformBufferStandardLayout, variablePointers, variablePointersStorageBuffer,
    vertexPipelineStoresAndAtomics]
  properties:
    denormBehaviorIndependence: none
    quadDivergentImplicitLod: false
    requiredSubgroupSizeStages: []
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
    shaderSignedZeroInfNanPreserveFloat64: false
    subgroupQuadOperationsInAllStages: true
    subgroupSupportedOperations: [basic, vote, ballot, shuffle, shuffle_relative, quad]
    subgroupSupportedStages: [tessellation_control, fragment, compute]
  formats:
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint, r8_unorm]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
  denied_formats:
    storage_image_atomic: [r32_sint, r32_uint]
    storage_texel_buffer_atomic: [r32_sint, r32_uint]
