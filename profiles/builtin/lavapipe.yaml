# Made by `./dev profiles` from this project's own vulkaninfo capture.
name: lavapipe
description: Mesa 26.2.3 software renderer
vendor_id: 65541
device_id: 0
device_type: cpu
limits:
  bufferDescriptorAlignment: 4
  bufferDescriptorSize: 16
  imageDescriptorAlignment: 4
  imageDescriptorSize: 64
  maxBoundDescriptorSets: 8
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 1024]
  maxComputeWorkgroupSubgroups: 32
  maxCullDistances: 8
  maxDescriptorSetAccelerationStructures: 1015808
  maxDescriptorSetInlineUniformBlocks: 8
  maxDescriptorSetInputAttachments: 1015808
  maxDescriptorSetSampledImages: 1015808
  maxDescriptorSetSamplers: 1015808
  maxDescriptorSetStorageBuffers: 1015808
  maxDescriptorSetStorageImages: 1015808
  maxDescriptorSetUniformBuffers: 1015808
  maxDescriptorSetUpdateAfterBindAccelerationStructures: 1015808
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 8
  maxDescriptorSetUpdateAfterBindInputAttachments: 1015808
  maxDescriptorSetUpdateAfterBindSampledImages: 1015808
  maxDescriptorSetUpdateAfterBindSamplers: 1015808
  maxDescriptorSetUpdateAfterBindStorageBuffers: 1015808
  maxDescriptorSetUpdateAfterBindStorageImages: 1015808
  maxDescriptorSetUpdateAfterBindUniformBuffers: 1015808
  maxFragmentCombinedOutputResources: 104
  maxFragmentDualSrcAttachments: 2
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 2048
  maxGeometryInputComponents: 128
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 1024
  maxGeometryShaderInvocations: 32
  maxGeometryTotalOutputComponents: 1024
  maxInlineUniformBlockSize: 1015808
  maxInlineUniformTotalSize: 65011712
  maxMeshMultiviewViewCount: 1
  maxMeshOutputComponents: 128
  maxMeshOutputLayers: 9
  maxMeshOutputMemorySize: 32768
  maxMeshOutputPrimitives: 256
  maxMeshOutputVertices: 256
  maxMeshPayloadAndOutputMemorySize: 49152
  maxMeshPayloadAndSharedMemorySize: 45056
  maxMeshSharedMemorySize: 28672
  maxMeshWorkGroupCount: [65536, 65536, 65536]
  maxMeshWorkGroupInvocations: 1024
  maxMeshWorkGroupSize: [1024, 1024, 1024]
  maxMeshWorkGroupTotalCount: 4194304
  maxMultiviewViewCount: 6
  maxPerSetDescriptors: 1015808
  maxPerStageDescriptorAccelerationStructures: 1015808
  maxPerStageDescriptorInlineUniformBlocks: 8
  maxPerStageDescriptorInputAttachments: 1015808
  maxPerStageDescriptorSampledImages: 1015808
  maxPerStageDescriptorSamplers: 1015808
  maxPerStageDescriptorStorageBuffers: 1015808
  maxPerStageDescriptorStorageImages: 1015808
  maxPerStageDescriptorUniformBuffers: 1015808
  maxPerStageDescriptorUpdateAfterBindAccelerationStructures: 1015808
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 8
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 1015808
  maxPerStageDescriptorUpdateAfterBindSampledImages: 1015808
  maxPerStageDescriptorUpdateAfterBindSamplers: 1015808
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 1015808
  maxPerStageDescriptorUpdateAfterBindStorageImages: 1015808
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 1015808
  maxPerStageResources: 1015808
  maxPerStageUpdateAfterBindResources: 1015808
  maxPushConstantsSize: 256
  maxPushDataSize: 256
  maxRayDispatchInvocationCount: 1073741824
  maxRayHitAttributeSize: 32
  maxRayRecursionDepth: 31
  maxSampleMaskWords: 1
  maxStorageBufferRange: 134217728
  maxSubgroupSize: 8
  maxTaskPayloadAndSharedMemorySize: 32768
  maxTaskPayloadSize: 16384
  maxTaskSharedMemorySize: 32768
  maxTaskWorkGroupCount: [65536, 65536, 65536]
  maxTaskWorkGroupInvocations: 1024
  maxTaskWorkGroupSize: [1024, 1024, 1024]
  maxTaskWorkGroupTotalCount: 4194304
  maxTessellationControlPerPatchOutputComponents: 128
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
  maxTransformFeedbackBufferDataStride: 2048
  maxTransformFeedbackBuffers: 4
  maxTransformFeedbackStreamDataSize: 512
  maxTransformFeedbackStreams: 4
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 32
  maxVertexOutputComponents: 128
  maxViewports: 16
  meshOutputPerPrimitiveGranularity: 1
  meshOutputPerVertexGranularity: 1
  minSubgroupSize: 8
  minTexelGatherOffset: -32
  minTexelOffset: -32
  samplerDescriptorAlignment: 4
  samplerDescriptorSize: 32
  subgroupSize: 8
  tensorDescriptorAlignment: 0
  tensorDescriptorSize: 0
vulkan:
  api_version: "1.4"
  extensions: [VK_AMDX_shader_enqueue, VK_EXT_descriptor_heap, VK_EXT_descriptor_indexing,
    VK_EXT_fragment_shader_interlock, VK_EXT_inline_uniform_block, VK_EXT_mesh_shader,
    VK_EXT_mutable_descriptor_type, VK_EXT_post_depth_coverage, VK_EXT_shader_atomic_float,
    VK_EXT_shader_atomic_float2, VK_EXT_shader_demote_to_helper_invocation,
    VK_EXT_shader_image_atomic_int64, VK_EXT_shader_replicated_composites,
    VK_EXT_shader_stencil_export, VK_EXT_shader_subgroup_ballot, VK_EXT_shader_subgroup_vote,
    VK_EXT_shader_viewport_index_layer, VK_EXT_subgroup_size_control, VK_EXT_transform_feedback,
    VK_GOOGLE_decorate_string, VK_GOOGLE_hlsl_functionality1, VK_GOOGLE_user_type,
    VK_KHR_16bit_storage, VK_KHR_8bit_storage, VK_KHR_acceleration_structure,
    VK_KHR_buffer_device_address, VK_KHR_compute_shader_derivatives, VK_KHR_cooperative_matrix,
    VK_KHR_device_group, VK_KHR_format_feature_flags2, VK_KHR_maintenance1, VK_KHR_maintenance10,
    VK_KHR_maintenance2, VK_KHR_maintenance3, VK_KHR_maintenance4, VK_KHR_maintenance5,
    VK_KHR_maintenance6, VK_KHR_maintenance7, VK_KHR_maintenance8, VK_KHR_maintenance9,
    VK_KHR_multiview, VK_KHR_ray_query, VK_KHR_ray_tracing_maintenance1,
    VK_KHR_ray_tracing_pipeline, VK_KHR_ray_tracing_position_fetch, VK_KHR_relaxed_block_layout,
    VK_KHR_shader_clock, VK_KHR_shader_draw_parameters, VK_KHR_shader_expect_assume,
    VK_KHR_shader_float_controls, VK_KHR_shader_float_controls2, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_maximal_reconvergence, VK_KHR_shader_non_semantic_info,
    VK_KHR_shader_quad_control, VK_KHR_shader_relaxed_extended_instruction,
    VK_KHR_shader_subgroup_rotate, VK_KHR_shader_terminate_invocation,
    VK_KHR_shader_untyped_pointers, VK_KHR_spirv_1_4, VK_KHR_storage_buffer_storage_class,
    VK_KHR_variable_pointers, VK_KHR_vulkan_memory_model, VK_KHR_workgroup_memory_explicit_layout,
    VK_NV_cooperative_matrix2]
  features: [accelerationStructure, bufferDeviceAddress, computeDerivativeGroupLinear,
    computeDerivativeGroupQuads, computeFullSubgroups, cooperativeMatrix,
    cooperativeMatrixRobustBufferAccess, descriptorBindingAccelerationStructureUpdateAfterBind,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorHeap, descriptorIndexing, dualSrcBlend,
    dynamicRendering, dynamicRenderingLocalRead, fragmentShaderPixelInterlock,
    fragmentShaderSampleInterlock, fragmentStoresAndAtomics, geometryShader, geometryStreams,
    imageCubeArray, inlineUniformBlock, maintenance10, maintenance4, maintenance5, maintenance6,
    maintenance7, maintenance8, maintenance9, meshShader, meshShaderQueries, multiViewport,
    multiview, multiviewGeometryShader, multiviewTessellationShader, mutableDescriptorType,
    rayQuery, rayTracingMaintenance1, rayTracingPipeline, rayTracingPipelineTraceRaysIndirect,
    rayTracingPipelineTraceRaysIndirect2, rayTracingPositionFetch, rayTraversalPrimitiveCulling,
    runtimeDescriptorArray, sampleRateShading, scalarBlockLayout, shaderBufferFloat32AtomicAdd,
    shaderBufferFloat32AtomicMinMax, shaderBufferFloat32Atomics, shaderBufferInt64Atomics,
    shaderClipDistance, shaderCullDistance, shaderDemoteToHelperInvocation, shaderDeviceClock,
    shaderDrawParameters, shaderExpectAssume, shaderFloat16, shaderFloat64, shaderFloatControls2,
    shaderImageFloat32AtomicAdd, shaderImageFloat32AtomicMinMax, shaderImageFloat32Atomics,
    shaderImageGatherExtended, shaderImageInt64Atomics, shaderInputAttachmentArrayDynamicIndexing,
    shaderInputAttachmentArrayNonUniformIndexing, shaderInt16, shaderInt64, shaderInt8,
    shaderIntegerDotProduct, shaderMaximalReconvergence, shaderObject, shaderOutputLayer,
    shaderOutputViewportIndex, shaderQuadControl, shaderRelaxedExtendedInstruction,
    shaderReplicatedComposites, shaderResourceMinLod, shaderResourceResidency,
    shaderSampledImageArrayDynamicIndexing, shaderSampledImageArrayNonUniformIndexing,
    shaderSharedFloat32AtomicAdd, shaderSharedFloat32AtomicMinMax, shaderSharedFloat32Atomics,
    shaderSharedInt64Atomics, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageArrayNonUniformIndexing, shaderStorageImageExtendedFormats,
    shaderStorageImageMultisample, shaderStorageImageReadWithoutFormat,
    shaderStorageImageWriteWithoutFormat, shaderStorageTexelBufferArrayDynamicIndexing,
    shaderStorageTexelBufferArrayNonUniformIndexing, shaderSubgroupClock,
    shaderSubgroupExtendedTypes, shaderSubgroupRotate, shaderSubgroupRotateClustered,
    shaderTerminateInvocation, shaderTessellationAndGeometryPointSize,
    shaderUniformBufferArrayDynamicIndexing, shaderUniformBufferArrayNonUniformIndexing,
    shaderUniformTexelBufferArrayDynamicIndexing, shaderUniformTexelBufferArrayNonUniformIndexing,
    shaderUntypedPointers, shaderZeroInitializeWorkgroupMemory, sparseImageFloat32AtomicAdd,
    sparseImageFloat32Atomics, sparseImageInt64Atomics, storageBuffer16BitAccess,
    storageBuffer8BitAccess, storagePushConstant16, storagePushConstant8,
    subgroupBroadcastDynamicId, subgroupSizeControl, taskShader, tessellationShader,
    transformFeedback, uniformAndStorageBuffer16BitAccess, uniformAndStorageBuffer8BitAccess,
    uniformBufferStandardLayout, variablePointers, variablePointersStorageBuffer,
    vertexPipelineStoresAndAtomics, vulkanMemoryModel,
    vulkanMemoryModelAvailabilityVisibilityChains, vulkanMemoryModelDeviceScope,
    workgroupMemoryExplicitLayout, workgroupMemoryExplicitLayout16BitAccess,
    workgroupMemoryExplicitLayout8BitAccess, workgroupMemoryExplicitLayoutScalarBlockLayout]
  properties:
    cooperativeMatrixSupportedStages: [compute]
    denormBehaviorIndependence: all
    dynamicRenderingLocalReadDepthStencilAttachments: true
    dynamicRenderingLocalReadMultisampledAttachments: false
    meshAndTaskShaderDerivatives: true
    quadDivergentImplicitLod: true
    requiredSubgroupSizeStages: [fragment, compute]
    roundingModeIndependence: all
    shaderDenormFlushToZeroFloat16: false
    shaderDenormFlushToZeroFloat32: false
    shaderDenormFlushToZeroFloat64: false
    shaderDenormPreserveFloat16: false
    shaderDenormPreserveFloat32: false
    shaderDenormPreserveFloat64: false
    shaderRoundingModeRTEFloat16: true
    shaderRoundingModeRTEFloat32: true
    shaderRoundingModeRTEFloat64: true
    shaderRoundingModeRTZFloat16: false
    shaderRoundingModeRTZFloat32: false
    shaderRoundingModeRTZFloat64: false
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    shaderSignedZeroInfNanPreserveFloat64: true
    subgroupQuadOperationsInAllStages: true
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative,
      clustered, quad, rotate, rotate_clustered]
    subgroupSupportedStages: [fragment, compute, task, mesh]
    transformFeedbackRasterizationStreamSelect: true
    transformFeedbackStreamsLinesTriangles: false
  unknown: [cooperativeMatrixBlockLoads, cooperativeMatrixConversions,
    cooperativeMatrixFlexibleDimensions, cooperativeMatrixPerElementOperations,
    cooperativeMatrixReductions, cooperativeMatrixTensorAddressing, cooperativeMatrixWorkgroupScope,
    shaderEnqueue, shaderMeshEnqueue, cooperativeMatrixFlexibleDimensionsMaxDimension,
    cooperativeMatrixWorkgroupScopeMaxWorkgroupSize,
    cooperativeMatrixWorkgroupScopeReservedSharedMemory, maxExecutionGraphDepth,
    maxExecutionGraphShaderOutputNodes, maxExecutionGraphShaderPayloadCount,
    maxExecutionGraphShaderPayloadSize, maxExecutionGraphWorkgroupCount,
    maxExecutionGraphWorkgroups]
  formats:
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r64_sint, r64_uint, r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint,
      r8_unorm]
    storage_texel_buffer_atomic: [r32_sfloat, r64_sint, r64_uint]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm, r64_sint, r64_uint]
