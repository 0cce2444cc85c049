# Made by `./dev profiles` from vulkan.gpuinfo.org report 34224 (CC BY 4.0).
name: steam-deck
description: AMD Custom GPU 0405 (RADV VANGOGH)
vendor_id: 4098
device_id: 5695
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 32
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 65536
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 1024]
  maxComputeWorkgroupSubgroups: 4294967295
  maxCullDistances: 8
  maxDescriptorSetAccelerationStructures: 8388606
  maxDescriptorSetInlineUniformBlocks: 64
  maxDescriptorSetInputAttachments: 8388606
  maxDescriptorSetSampledImages: 8388606
  maxDescriptorSetSamplers: 8388606
  maxDescriptorSetStorageBuffers: 8388606
  maxDescriptorSetStorageImages: 8388606
  maxDescriptorSetUniformBuffers: 8388606
  maxDescriptorSetUpdateAfterBindAccelerationStructures: 8388606
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 64
  maxDescriptorSetUpdateAfterBindInputAttachments: 8388606
  maxDescriptorSetUpdateAfterBindSampledImages: 8388606
  maxDescriptorSetUpdateAfterBindSamplers: 8388606
  maxDescriptorSetUpdateAfterBindStorageBuffers: 8388606
  maxDescriptorSetUpdateAfterBindStorageImages: 8388606
  maxDescriptorSetUpdateAfterBindUniformBuffers: 8388606
  maxFragmentCombinedOutputResources: 8388606
  maxFragmentDualSrcAttachments: 1
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 1024
  maxGeometryInputComponents: 64
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 256
  maxGeometryShaderInvocations: 127
  maxGeometryTotalOutputComponents: 1024
  maxInlineUniformBlockSize: 4194304
  maxInlineUniformTotalSize: 65535
  maxMeshMultiviewViewCount: 8
  maxMeshOutputComponents: 128
  maxMeshOutputLayers: 8
  maxMeshOutputMemorySize: 32768
  maxMeshOutputPrimitives: 256
  maxMeshOutputVertices: 256
  maxMeshPayloadAndOutputMemorySize: 49152
  maxMeshPayloadAndSharedMemorySize: 45056
  maxMeshSharedMemorySize: 28672
  maxMeshWorkGroupCount: [65535, 65535, 65535]
  maxMeshWorkGroupInvocations: 256
  maxMeshWorkGroupSize: [256, 256, 256]
  maxMeshWorkGroupTotalCount: 4194304
  maxMultiviewViewCount: 8
  maxPerSetDescriptors: 22369621
  maxPerStageDescriptorAccelerationStructures: 8388606
  maxPerStageDescriptorInlineUniformBlocks: 134217728
  maxPerStageDescriptorInputAttachments: 8388606
  maxPerStageDescriptorSampledImages: 8388606
  maxPerStageDescriptorSamplers: 8388606
  maxPerStageDescriptorStorageBuffers: 8388606
  maxPerStageDescriptorStorageImages: 8388606
  maxPerStageDescriptorUniformBuffers: 8388606
  maxPerStageDescriptorUpdateAfterBindAccelerationStructures: 8388606
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 134217728
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 8388606
  maxPerStageDescriptorUpdateAfterBindSampledImages: 8388606
  maxPerStageDescriptorUpdateAfterBindSamplers: 8388606
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 8388606
  maxPerStageDescriptorUpdateAfterBindStorageImages: 8388606
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 8388606
  maxPerStageResources: 8388606
  maxPerStageUpdateAfterBindResources: 8388606
  maxPushConstantsSize: 256
  maxRayDispatchInvocationCount: 67108864
  maxRayHitAttributeSize: 32
  maxRayRecursionDepth: 31
  maxSampleMaskWords: 1
  maxStorageBufferRange: 4294967295
  maxSubgroupSize: 64
  maxTaskPayloadAndSharedMemorySize: 65536
  maxTaskPayloadSize: 16384
  maxTaskSharedMemorySize: 65536
  maxTaskWorkGroupCount: [65535, 65535, 65535]
  maxTaskWorkGroupInvocations: 1024
  maxTaskWorkGroupSize: [1024, 1024, 1024]
  maxTaskWorkGroupTotalCount: 4194304
  maxTessellationControlPerPatchOutputComponents: 120
  maxTessellationControlPerVertexInputComponents: 128
  maxTessellationControlPerVertexOutputComponents: 128
  maxTessellationControlTotalOutputComponents: 4096
  maxTessellationEvaluationInputComponents: 128
  maxTessellationEvaluationOutputComponents: 128
  maxTessellationGenerationLevel: 64
  maxTessellationPatchSize: 32
  maxTexelGatherOffset: 31
  maxTexelOffset: 31
  maxTransformFeedbackBufferDataSize: 512
  maxTransformFeedbackBufferDataStride: 512
  maxTransformFeedbackBuffers: 4
  maxTransformFeedbackStreamDataSize: 512
  maxTransformFeedbackStreams: 4
  maxUniformBufferRange: 4294967295
  maxVertexInputAttributes: 32
  maxVertexOutputComponents: 128
  maxViewports: 16
  meshOutputPerPrimitiveGranularity: 1
  meshOutputPerVertexGranularity: 1
  minSubgroupSize: 32
  minTexelGatherOffset: -32
  minTexelOffset: -32
  subgroupSize: 64
vulkan:
  api_version: "1.3"
  extensions: [VK_AMD_gcn_shader, VK_AMD_gpu_shader_half_float, VK_AMD_gpu_shader_int16,
    VK_AMD_shader_ballot, VK_AMD_shader_early_and_late_fragment_tests,
    VK_AMD_shader_explicit_vertex_parameter, VK_AMD_shader_fragment_mask,
    VK_AMD_shader_image_load_store_lod, VK_AMD_shader_trinary_minmax,
    VK_AMD_texture_gather_bias_lod, VK_EXT_buffer_device_address, VK_EXT_conservative_rasterization,
    VK_EXT_descriptor_indexing, VK_EXT_fragment_shader_interlock, VK_EXT_inline_uniform_block,
    VK_EXT_mesh_shader, VK_EXT_mutable_descriptor_type, VK_EXT_post_depth_coverage,
    VK_EXT_shader_atomic_float, VK_EXT_shader_atomic_float2,
    VK_EXT_shader_demote_to_helper_invocation, VK_EXT_shader_image_atomic_int64,
    VK_EXT_shader_replicated_composites, VK_EXT_shader_stencil_export,
    VK_EXT_shader_subgroup_ballot, VK_EXT_shader_subgroup_vote, VK_EXT_shader_viewport_index_layer,
    VK_EXT_subgroup_size_control, VK_EXT_transform_feedback, VK_GOOGLE_decorate_string,
    VK_GOOGLE_hlsl_functionality1, VK_GOOGLE_user_type, VK_INTEL_shader_integer_functions2,
    VK_KHR_16bit_storage, VK_KHR_8bit_storage, VK_KHR_acceleration_structure,
    VK_KHR_buffer_device_address, VK_KHR_device_group, VK_KHR_format_feature_flags2,
    VK_KHR_fragment_shader_barycentric, VK_KHR_fragment_shading_rate, VK_KHR_maintenance1,
    VK_KHR_maintenance2, VK_KHR_maintenance3, VK_KHR_maintenance4, VK_KHR_maintenance5,
    VK_KHR_maintenance6, VK_KHR_multiview, VK_KHR_ray_query, VK_KHR_ray_tracing_maintenance1,
    VK_KHR_ray_tracing_pipeline, VK_KHR_ray_tracing_position_fetch, VK_KHR_relaxed_block_layout,
    VK_KHR_shader_clock, VK_KHR_shader_draw_parameters, VK_KHR_shader_expect_assume,
    VK_KHR_shader_float_controls, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_maximal_reconvergence, VK_KHR_shader_non_semantic_info,
    VK_KHR_shader_quad_control, VK_KHR_shader_subgroup_rotate,
    VK_KHR_shader_subgroup_uniform_control_flow, VK_KHR_shader_terminate_invocation,
    VK_KHR_spirv_1_4, VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers,
    VK_KHR_vulkan_memory_model, VK_KHR_workgroup_memory_explicit_layout,
    VK_NV_compute_shader_derivatives, VK_VALVE_mutable_descriptor_type]
  features: [accelerationStructure, attachmentFragmentShadingRate, bufferDeviceAddress,
    bufferDeviceAddressCaptureReplay, bufferDeviceAddressEXT, computeDerivativeGroupLinear,
    computeFullSubgroups, descriptorBindingAccelerationStructureUpdateAfterBind,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dualSrcBlend, dynamicRendering,
    dynamicRenderingLocalRead, fragmentShaderBarycentric, fragmentShaderPixelInterlock,
    fragmentShaderSampleInterlock, fragmentStoresAndAtomics, geometryShader, geometryStreams,
    imageCubeArray, inlineUniformBlock, maintenance4, maintenance5, maintenance6, meshShader,
    multiViewport, multiview, multiviewGeometryShader, multiviewMeshShader,
    multiviewTessellationShader, mutableDescriptorType, pipelineFragmentShadingRate,
    primitiveFragmentShadingRate, primitiveFragmentShadingRateMeshShader, rayQuery,
    rayTracingMaintenance1, rayTracingPipeline, rayTracingPipelineShaderGroupHandleCaptureReplay,
    rayTracingPipelineTraceRaysIndirect, rayTracingPipelineTraceRaysIndirect2,
    rayTracingPositionFetch, rayTraversalPrimitiveCulling, runtimeDescriptorArray,
    sampleRateShading, scalarBlockLayout, shaderBufferFloat32AtomicMinMax,
    shaderBufferFloat32Atomics, shaderBufferFloat64AtomicMinMax, shaderBufferFloat64Atomics,
    shaderBufferInt64Atomics, shaderClipDistance, shaderCullDistance,
    shaderDemoteToHelperInvocation, shaderDeviceClock, shaderDrawParameters,
    shaderEarlyAndLateFragmentTests, shaderExpectAssume, shaderFloat16, shaderFloat64,
    shaderImageFloat32AtomicMinMax, shaderImageFloat32Atomics, shaderImageGatherExtended,
    shaderImageInt64Atomics, shaderInputAttachmentArrayDynamicIndexing,
    shaderInputAttachmentArrayNonUniformIndexing, shaderInt16, shaderInt64, shaderInt8,
    shaderIntegerDotProduct, shaderIntegerFunctions2, shaderMaximalReconvergence,
    shaderModuleIdentifier, shaderObject, shaderOutputLayer, shaderOutputViewportIndex,
    shaderQuadControl, shaderResourceMinLod, shaderResourceResidency,
    shaderSampledImageArrayDynamicIndexing, shaderSampledImageArrayNonUniformIndexing,
    shaderSharedFloat32AtomicAdd, shaderSharedFloat32AtomicMinMax, shaderSharedFloat32Atomics,
    shaderSharedFloat64AtomicMinMax, shaderSharedFloat64Atomics, shaderSharedInt64Atomics,
    shaderStorageBufferArrayDynamicIndexing, shaderStorageBufferArrayNonUniformIndexing,
    shaderStorageImageArrayDynamicIndexing, shaderStorageImageArrayNonUniformIndexing,
    shaderStorageImageExtendedFormats, shaderStorageImageMultisample,
    shaderStorageImageReadWithoutFormat, shaderStorageImageWriteWithoutFormat,
    shaderStorageTexelBufferArrayDynamicIndexing, shaderStorageTexelBufferArrayNonUniformIndexing,
    shaderSubgroupClock, shaderSubgroupExtendedTypes, shaderSubgroupRotate,
    shaderSubgroupRotateClustered, shaderSubgroupUniformControlFlow, shaderTerminateInvocation,
    shaderTessellationAndGeometryPointSize, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, shaderZeroInitializeWorkgroupMemory,
    sparseImageFloat32AtomicMinMax, sparseImageFloat32Atomics, sparseImageInt64Atomics,
    storageBuffer16BitAccess, storageBuffer8BitAccess, storageInputOutput16, storagePushConstant16,
    storagePushConstant8, subgroupBroadcastDynamicId, subgroupSizeControl, taskShader,
    tessellationShader, transformFeedback, uniformAndStorageBuffer16BitAccess,
    uniformAndStorageBuffer8BitAccess, uniformBufferStandardLayout, variablePointers,
    variablePointersStorageBuffer, vertexPipelineStoresAndAtomics, vulkanMemoryModel,
    vulkanMemoryModelDeviceScope, workgroupMemoryExplicitLayout,
    workgroupMemoryExplicitLayout16BitAccess, workgroupMemoryExplicitLayout8BitAccess,
    workgroupMemoryExplicitLayoutScalarBlockLayout]
  properties:
    conservativeRasterizationPostDepthCoverage: false
    denormBehaviorIndependence: 32_bit_only
    fragmentShadingRateWithFragmentShaderInterlock: false
    fragmentShadingRateWithShaderDepthStencilWrites: false
    fragmentShadingRateWithShaderSampleMask: false
    fullyCoveredFragmentShaderInputVariable: true
    primitiveFragmentShadingRateWithMultipleViewports: true
    quadDivergentImplicitLod: false
    requiredSubgroupSizeStages: [compute, task, mesh]
    roundingModeIndependence: 32_bit_only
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
      fragment, compute, task, mesh, raygen, any_hit, closest_hit, miss, intersection, callable]
    transformFeedbackRasterizationStreamSelect: false
    transformFeedbackStreamsLinesTriangles: true
  unknown: [shaderReplicatedComposites]
  formats:
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r64_sint, r64_uint, r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint,
      r8_unorm]
    storage_texel_buffer_atomic: [r32_sfloat, r64_sint, r64_uint]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
