# Made by `./dev profiles` from vulkan.gpuinfo.org report 38865 (CC BY 4.0).
name: intel-arc-a380
description: Intel(R) Arc(tm) A380 Graphics (DG2) on Linux
vendor_id: 32902
device_id: 22181
device_type: discrete_gpu
limits:
  maxBoundDescriptorSets: 8
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 65536
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 1024]
  maxComputeWorkgroupSubgroups: 128
  maxCullDistances: 8
  maxDescriptorSetAccelerationStructures: 65535
  maxDescriptorSetInlineUniformBlocks: 32
  maxDescriptorSetInputAttachments: 256
  maxDescriptorSetSampledImages: 33554432
  maxDescriptorSetSamplers: 67108864
  maxDescriptorSetStorageBuffers: 33554432
  maxDescriptorSetStorageImages: 33554432
  maxDescriptorSetUniformBuffers: 33554432
  maxDescriptorSetUpdateAfterBindAccelerationStructures: 65535
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 32
  maxDescriptorSetUpdateAfterBindInputAttachments: 256
  maxDescriptorSetUpdateAfterBindSampledImages: 33554432
  maxDescriptorSetUpdateAfterBindSamplers: 67108864
  maxDescriptorSetUpdateAfterBindStorageBuffers: 33554432
  maxDescriptorSetUpdateAfterBindStorageImages: 33554432
  maxDescriptorSetUpdateAfterBindUniformBuffers: 33554432
  maxFragmentCombinedOutputResources: 67108872
  maxFragmentDualSrcAttachments: 1
  maxFragmentInputComponents: 116
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 2048
  maxGeometryInputComponents: 128
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 256
  maxGeometryShaderInvocations: 32
  maxGeometryTotalOutputComponents: 1024
  maxInlineUniformBlockSize: 4096
  maxInlineUniformTotalSize: 65535
  maxMeshMultiviewViewCount: 1
  maxMeshOutputComponents: 128
  maxMeshOutputLayers: 2048
  maxMeshOutputMemorySize: 32768
  maxMeshOutputPrimitives: 256
  maxMeshOutputVertices: 256
  maxMeshPayloadAndOutputMemorySize: 98272
  maxMeshPayloadAndSharedMemorySize: 131040
  maxMeshSharedMemorySize: 65536
  maxMeshWorkGroupCount: [65535, 65535, 65535]
  maxMeshWorkGroupInvocations: 1024
  maxMeshWorkGroupSize: [1024, 1024, 1024]
  maxMeshWorkGroupTotalCount: 4194304
  maxMultiviewViewCount: 16
  maxPerSetDescriptors: 1024
  maxPerStageDescriptorAccelerationStructures: 65535
  maxPerStageDescriptorInlineUniformBlocks: 32
  maxPerStageDescriptorInputAttachments: 64
  maxPerStageDescriptorSampledImages: 33554432
  maxPerStageDescriptorSamplers: 67108864
  maxPerStageDescriptorStorageBuffers: 33554432
  maxPerStageDescriptorStorageImages: 33554432
  maxPerStageDescriptorUniformBuffers: 33554432
  maxPerStageDescriptorUpdateAfterBindAccelerationStructures: 65535
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 32
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 64
  maxPerStageDescriptorUpdateAfterBindSampledImages: 33554432
  maxPerStageDescriptorUpdateAfterBindSamplers: 67108864
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 33554432
  maxPerStageDescriptorUpdateAfterBindStorageImages: 33554432
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 33554432
  maxPerStageResources: 33554432
  maxPerStageUpdateAfterBindResources: 33554432
  maxPushConstantsSize: 256
  maxRayDispatchInvocationCount: 1073741824
  maxRayHitAttributeSize: 64
  maxRayRecursionDepth: 31
  maxSampleMaskWords: 1
  maxStorageBufferRange: 4294967295
  maxSubgroupSize: 32
  maxTaskPayloadAndSharedMemorySize: 131040
  maxTaskPayloadSize: 65504
  maxTaskSharedMemorySize: 65536
  maxTaskWorkGroupCount: [65535, 65535, 65535]
  maxTaskWorkGroupInvocations: 1024
  maxTaskWorkGroupSize: [1024, 1024, 1024]
  maxTaskWorkGroupTotalCount: 4194304
  maxTessellationControlPerPatchOutputComponents: 128
  maxTessellationControlPerVertexInputComponents: 128
  maxTessellationControlPerVertexOutputComponents: 128
  maxTessellationControlTotalOutputComponents: 2048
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
  maxUniformBufferRange: 1073741824
  maxVertexInputAttributes: 29
  maxVertexOutputComponents: 128
  maxViewports: 16
  meshOutputPerPrimitiveGranularity: 8
  meshOutputPerVertexGranularity: 8
  minSubgroupSize: 8
  minTexelGatherOffset: -32
  minTexelOffset: -8
  subgroupSize: 32
vulkan:
  api_version: "1.4"
  extensions: [VK_EXT_buffer_device_address, VK_EXT_conservative_rasterization,
    VK_EXT_descriptor_indexing, VK_EXT_fragment_shader_interlock, VK_EXT_inline_uniform_block,
    VK_EXT_mesh_shader, VK_EXT_mutable_descriptor_type, VK_EXT_post_depth_coverage,
    VK_EXT_shader_atomic_float, VK_EXT_shader_atomic_float2,
    VK_EXT_shader_demote_to_helper_invocation, VK_EXT_shader_replicated_composites,
    VK_EXT_shader_stencil_export, VK_EXT_shader_subgroup_ballot, VK_EXT_shader_subgroup_vote,
    VK_EXT_shader_viewport_index_layer, VK_EXT_subgroup_size_control, VK_EXT_transform_feedback,
    VK_GOOGLE_decorate_string, VK_GOOGLE_hlsl_functionality1, VK_GOOGLE_user_type,
    VK_INTEL_shader_integer_functions2, VK_KHR_16bit_storage, VK_KHR_8bit_storage,
    VK_KHR_acceleration_structure, VK_KHR_buffer_device_address, VK_KHR_compute_shader_derivatives,
    VK_KHR_cooperative_matrix, VK_KHR_device_group, VK_KHR_format_feature_flags2,
    VK_KHR_fragment_shading_rate, VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3,
    VK_KHR_maintenance4, VK_KHR_maintenance5, VK_KHR_maintenance6, VK_KHR_maintenance7,
    VK_KHR_multiview, VK_KHR_ray_query, VK_KHR_ray_tracing_maintenance1,
    VK_KHR_ray_tracing_pipeline, VK_KHR_ray_tracing_position_fetch, VK_KHR_relaxed_block_layout,
    VK_KHR_shader_clock, VK_KHR_shader_draw_parameters, VK_KHR_shader_expect_assume,
    VK_KHR_shader_float_controls, VK_KHR_shader_float_controls2, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_maximal_reconvergence, VK_KHR_shader_non_semantic_info,
    VK_KHR_shader_quad_control, VK_KHR_shader_relaxed_extended_instruction,
    VK_KHR_shader_subgroup_rotate, VK_KHR_shader_subgroup_uniform_control_flow,
    VK_KHR_shader_terminate_invocation, VK_KHR_spirv_1_4, VK_KHR_storage_buffer_storage_class,
    VK_KHR_variable_pointers, VK_KHR_vulkan_memory_model, VK_KHR_workgroup_memory_explicit_layout,
    VK_NV_compute_shader_derivatives, VK_VALVE_mutable_descriptor_type]
  features: [accelerationStructure, attachmentFragmentShadingRate, bufferDeviceAddress,
    bufferDeviceAddressCaptureReplay, bufferDeviceAddressEXT, computeDerivativeGroupLinear,
    computeDerivativeGroupQuads, computeFullSubgroups, cooperativeMatrix,
    descriptorBindingAccelerationStructureUpdateAfterBind,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dualSrcBlend, dynamicRendering,
    dynamicRenderingLocalRead, fragmentShaderPixelInterlock, fragmentShaderSampleInterlock,
    fragmentStoresAndAtomics, geometryShader, geometryStreams, imageCubeArray, inlineUniformBlock,
    maintenance4, maintenance5, maintenance6, maintenance7, meshShader, meshShaderQueries,
    multiViewport, multiview, multiviewGeometryShader, multiviewTessellationShader,
    mutableDescriptorType, pipelineFragmentShadingRate, primitiveFragmentShadingRate,
    primitiveFragmentShadingRateMeshShader, rayQuery, rayTracingMaintenance1, rayTracingPipeline,
    rayTracingPipelineTraceRaysIndirect, rayTracingPipelineTraceRaysIndirect2,
    rayTracingPositionFetch, rayTraversalPrimitiveCulling, runtimeDescriptorArray,
    sampleRateShading, scalarBlockLayout, shaderBufferFloat16AtomicMinMax,
    shaderBufferFloat16Atomics, shaderBufferFloat32AtomicAdd, shaderBufferFloat32AtomicMinMax,
    shaderBufferFloat32Atomics, shaderBufferInt64Atomics, shaderClipDistance, shaderCullDistance,
    shaderDemoteToHelperInvocation, shaderDrawParameters, shaderExpectAssume, shaderFloat16,
    shaderFloatControls2, shaderImageFloat32Atomics, shaderImageGatherExtended, shaderInt16,
    shaderInt64, shaderInt8, shaderIntegerDotProduct, shaderIntegerFunctions2,
    shaderMaximalReconvergence, shaderModuleIdentifier, shaderOutputLayer,
    shaderOutputViewportIndex, shaderQuadControl, shaderRelaxedExtendedInstruction,
    shaderReplicatedComposites, shaderResourceMinLod, shaderResourceResidency,
    shaderSampledImageArrayDynamicIndexing, shaderSampledImageArrayNonUniformIndexing,
    shaderSharedFloat16AtomicMinMax, shaderSharedFloat16Atomics, shaderSharedFloat32AtomicMinMax,
    shaderSharedFloat32Atomics, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageArrayNonUniformIndexing, shaderStorageImageExtendedFormats,
    shaderStorageImageReadWithoutFormat, shaderStorageImageWriteWithoutFormat,
    shaderStorageTexelBufferArrayDynamicIndexing, shaderStorageTexelBufferArrayNonUniformIndexing,
    shaderSubgroupClock, shaderSubgroupExtendedTypes, shaderSubgroupRotate,
    shaderSubgroupRotateClustered, shaderSubgroupUniformControlFlow, shaderTerminateInvocation,
    shaderTessellationAndGeometryPointSize, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, shaderZeroInitializeWorkgroupMemory,
    storageBuffer16BitAccess, storageBuffer8BitAccess, storagePushConstant16, storagePushConstant8,
    subgroupBroadcastDynamicId, subgroupSizeControl, taskShader, tessellationShader,
    transformFeedback, uniformAndStorageBuffer16BitAccess, uniformAndStorageBuffer8BitAccess,
    uniformBufferStandardLayout, variablePointers, variablePointersStorageBuffer,
    vertexPipelineStoresAndAtomics, vulkanMemoryModel,
    vulkanMemoryModelAvailabilityVisibilityChains, vulkanMemoryModelDeviceScope,
    workgroupMemoryExplicitLayout, workgroupMemoryExplicitLayout16BitAccess,
    workgroupMemoryExplicitLayout8BitAccess, workgroupMemoryExplicitLayoutScalarBlockLayout]
  properties:
    conservativeRasterizationPostDepthCoverage: true
    cooperativeMatrixSupportedStages: [compute]
    denormBehaviorIndependence: all
    dynamicRenderingLocalReadDepthStencilAttachments: true
    dynamicRenderingLocalReadMultisampledAttachments: true
    fragmentShadingRateWithFragmentShaderInterlock: true
    fragmentShadingRateWithShaderDepthStencilWrites: false
    fragmentShadingRateWithShaderSampleMask: false
    fullyCoveredFragmentShaderInputVariable: false
    meshAndTaskShaderDerivatives: true
    primitiveFragmentShadingRateWithMultipleViewports: true
    quadDivergentImplicitLod: false
    requiredSubgroupSizeStages: [compute, task, mesh]
    roundingModeIndependence: none
    shaderDenormFlushToZeroFloat16: false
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
      fragment, compute, task, mesh, raygen, any_hit, closest_hit, miss, intersection, callable]
    transformFeedbackRasterizationStreamSelect: false
    transformFeedbackStreamsLinesTriangles: false
  formats:
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint, r8_unorm]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
