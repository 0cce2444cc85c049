# Made by `./dev profiles` from vulkan.gpuinfo.org report 38689 (CC BY 4.0).
name: intel-iris-xe
description: Intel(R) Iris(R) Xe Graphics on Windows
vendor_id: 32902
device_id: 42913
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 32
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [65536, 65536, 65536]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 64]
  maxComputeWorkgroupSubgroups: 56
  maxCullDistances: 8
  maxDescriptorSetInlineUniformBlocks: 4
  maxDescriptorSetInputAttachments: 7
  maxDescriptorSetSampledImages: 1800
  maxDescriptorSetSamplers: 576
  maxDescriptorSetStorageBuffers: 1800
  maxDescriptorSetStorageImages: 144
  maxDescriptorSetUniformBuffers: 1800
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 4
  maxDescriptorSetUpdateAfterBindInputAttachments: 1048576
  maxDescriptorSetUpdateAfterBindSampledImages: 1048576
  maxDescriptorSetUpdateAfterBindSamplers: 1048576
  maxDescriptorSetUpdateAfterBindStorageBuffers: 1048576
  maxDescriptorSetUpdateAfterBindStorageImages: 1048576
  maxDescriptorSetUpdateAfterBindUniformBuffers: 1048576
  maxFragmentCombinedOutputResources: 208
  maxFragmentDualSrcAttachments: 1
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 2048
  maxGeometryInputComponents: 128
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 256
  maxGeometryShaderInvocations: 32
  maxGeometryTotalOutputComponents: 1024
  maxInlineUniformBlockSize: 256
  maxInlineUniformTotalSize: 9216
  maxMultiviewViewCount: 16
  maxPerSetDescriptors: 6159
  maxPerStageDescriptorInlineUniformBlocks: 4
  maxPerStageDescriptorInputAttachments: 7
  maxPerStageDescriptorSampledImages: 200
  maxPerStageDescriptorSamplers: 64
  maxPerStageDescriptorStorageBuffers: 200
  maxPerStageDescriptorStorageImages: 16
  maxPerStageDescriptorUniformBuffers: 200
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 4
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 1048576
  maxPerStageDescriptorUpdateAfterBindSampledImages: 1048576
  maxPerStageDescriptorUpdateAfterBindSamplers: 1048576
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 1048576
  maxPerStageDescriptorUpdateAfterBindStorageImages: 1048576
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 1048576
  maxPerStageResources: 200
  maxPerStageUpdateAfterBindResources: 1048576
  maxPushConstantsSize: 256
  maxSampleMaskWords: 1
  maxStorageBufferRange: 1073741820
  maxSubgroupSize: 32
  maxTessellationControlPerPatchOutputComponents: 120
  maxTessellationControlPerVertexInputComponents: 128
  maxTessellationControlPerVertexOutputComponents: 128
  maxTessellationControlTotalOutputComponents: 4096
  maxTessellationEvaluationInputComponents: 128
  maxTessellationEvaluationOutputComponents: 128
  maxTessellationGenerationLevel: 64
  maxTessellationPatchSize: 32
  maxTexelGatherOffset: 31
  maxTexelOffset: 7
  maxTransformFeedbackBufferDataSize: 512
  maxTransformFeedbackBufferDataStride: 2048
  maxTransformFeedbackBuffers: 4
  maxTransformFeedbackStreamDataSize: 512
  maxTransformFeedbackStreams: 4
  maxUniformBufferRange: 134217724
  maxVertexInputAttributes: 32
  maxVertexOutputComponents: 128
  maxViewports: 16
  minSubgroupSize: 8
  minTexelGatherOffset: -32
  minTexelOffset: -8
  subgroupSize: 32
vulkan:
  api_version: "1.4"
  extensions: [VK_EXT_buffer_device_address, VK_EXT_conservative_rasterization,
    VK_EXT_descriptor_indexing, VK_EXT_fragment_shader_interlock, VK_EXT_inline_uniform_block,
    VK_EXT_mutable_descriptor_type, VK_EXT_post_depth_coverage, VK_EXT_shader_atomic_float,
    VK_EXT_shader_atomic_float2, VK_EXT_shader_demote_to_helper_invocation,
    VK_EXT_shader_stencil_export, VK_EXT_shader_subgroup_ballot, VK_EXT_shader_subgroup_vote,
    VK_EXT_shader_viewport_index_layer, VK_EXT_subgroup_size_control, VK_EXT_transform_feedback,
    VK_KHR_16bit_storage, VK_KHR_8bit_storage, VK_KHR_buffer_device_address,
    VK_KHR_compute_shader_derivatives, VK_KHR_device_group, VK_KHR_format_feature_flags2,
    VK_KHR_fragment_shading_rate, VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3,
    VK_KHR_maintenance4, VK_KHR_maintenance5, VK_KHR_maintenance6, VK_KHR_maintenance7,
    VK_KHR_multiview, VK_KHR_relaxed_block_layout, VK_KHR_shader_clock,
    VK_KHR_shader_draw_parameters, VK_KHR_shader_expect_assume, VK_KHR_shader_float_controls,
    VK_KHR_shader_float_controls2, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_maximal_reconvergence, VK_KHR_shader_non_semantic_info,
    VK_KHR_shader_quad_control, VK_KHR_shader_subgroup_rotate,
    VK_KHR_shader_subgroup_uniform_control_flow, VK_KHR_shader_terminate_invocation,
    VK_KHR_spirv_1_4, VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers,
    VK_KHR_vulkan_memory_model, VK_KHR_workgroup_memory_explicit_layout,
    VK_NV_compute_shader_derivatives]
  features: [bufferDeviceAddress, bufferDeviceAddressCaptureReplay,
    bufferDeviceAddressCaptureReplayEXT, bufferDeviceAddressEXT, bufferDeviceAddressMultiDevice,
    bufferDeviceAddressMultiDeviceEXT, computeDerivativeGroupLinear, computeDerivativeGroupQuads,
    computeFullSubgroups, descriptorBindingInlineUniformBlockUpdateAfterBind,
    descriptorBindingPartiallyBound, descriptorBindingSampledImageUpdateAfterBind,
    descriptorBindingStorageBufferUpdateAfterBind, descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dualSrcBlend, dynamicRendering,
    dynamicRenderingLocalRead, fragmentShaderPixelInterlock, fragmentShaderSampleInterlock,
    fragmentStoresAndAtomics, geometryShader, geometryStreams, imageCubeArray, inlineUniformBlock,
    maintenance4, maintenance5, maintenance6, maintenance7, multiViewport, multiview,
    multiviewGeometryShader, multiviewTessellationShader, mutableDescriptorType,
    pipelineFragmentShadingRate, runtimeDescriptorArray, sampleRateShading, scalarBlockLayout,
    shaderBufferFloat16AtomicMinMax, shaderBufferFloat16Atomics, shaderBufferFloat32AtomicMinMax,
    shaderBufferFloat32Atomics, shaderClipDistance, shaderCullDistance,
    shaderDemoteToHelperInvocation, shaderDrawParameters, shaderExpectAssume, shaderFloat16,
    shaderFloatControls2, shaderImageFloat32Atomics, shaderImageGatherExtended,
    shaderInputAttachmentArrayDynamicIndexing, shaderInt16, shaderInt64, shaderInt8,
    shaderIntegerDotProduct, shaderMaximalReconvergence, shaderModuleIdentifier, shaderOutputLayer,
    shaderOutputViewportIndex, shaderQuadControl, shaderResourceResidency,
    shaderSampledImageArrayDynamicIndexing, shaderSampledImageArrayNonUniformIndexing,
    shaderSharedFloat16AtomicMinMax, shaderSharedFloat16Atomics, shaderSharedFloat32AtomicMinMax,
    shaderSharedFloat32Atomics, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageArrayNonUniformIndexing, shaderStorageImageExtendedFormats,
    shaderStorageImageMultisample, shaderStorageImageWriteWithoutFormat,
    shaderStorageTexelBufferArrayDynamicIndexing, shaderStorageTexelBufferArrayNonUniformIndexing,
    shaderSubgroupClock, shaderSubgroupExtendedTypes, shaderSubgroupRotate,
    shaderSubgroupRotateClustered, shaderSubgroupUniformControlFlow, shaderTerminateInvocation,
    shaderTessellationAndGeometryPointSize, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, shaderZeroInitializeWorkgroupMemory,
    sparseImageFloat32Atomics, storageBuffer16BitAccess, storageBuffer8BitAccess,
    storageInputOutput16, storagePushConstant16, storagePushConstant8, subgroupBroadcastDynamicId,
    subgroupSizeControl, tessellationShader, transformFeedback, uniformAndStorageBuffer16BitAccess,
    uniformAndStorageBuffer8BitAccess, uniformBufferStandardLayout, variablePointers,
    variablePointersStorageBuffer, vertexPipelineStoresAndAtomics, vulkanMemoryModel,
    vulkanMemoryModelAvailabilityVisibilityChains, vulkanMemoryModelDeviceScope,
    workgroupMemoryExplicitLayout, workgroupMemoryExplicitLayout16BitAccess,
    workgroupMemoryExplicitLayout8BitAccess, workgroupMemoryExplicitLayoutScalarBlockLayout]
  properties:
    conservativeRasterizationPostDepthCoverage: false
    denormBehaviorIndependence: all
    dynamicRenderingLocalReadDepthStencilAttachments: true
    dynamicRenderingLocalReadMultisampledAttachments: true
    fragmentShadingRateWithFragmentShaderInterlock: true
    fragmentShadingRateWithShaderDepthStencilWrites: false
    fragmentShadingRateWithShaderSampleMask: false
    fullyCoveredFragmentShaderInputVariable: false
    meshAndTaskShaderDerivatives: false
    primitiveFragmentShadingRateWithMultipleViewports: false
    quadDivergentImplicitLod: true
    requiredSubgroupSizeStages: [compute]
    roundingModeIndependence: none
    shaderDenormFlushToZeroFloat16: true
    shaderDenormFlushToZeroFloat32: true
    shaderDenormFlushToZeroFloat64: true
    shaderDenormPreserveFloat16: true
    shaderDenormPreserveFloat32: true
    shaderDenormPreserveFloat64: true
    shaderRoundingModeRTEFloat16: true
    shaderRoundingModeRTEFloat32: true
    shaderRoundingModeRTEFloat64: true
    shaderRoundingModeRTZFloat16: true
    shaderRoundingModeRTZFloat32: true
    shaderRoundingModeRTZFloat64: true
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    shaderSignedZeroInfNanPreserveFloat64: true
    subgroupQuadOperationsInAllStages: true
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative,
      clustered, quad, rotate, rotate_clustered]
    subgroupSupportedStages: [vertex, tessellation_control, tessellation_evaluation, geometry,
      fragment, compute]
    transformFeedbackRasterizationStreamSelect: true
    transformFeedbackStreamsLinesTriangles: false
  formats:
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint, r8_unorm]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
