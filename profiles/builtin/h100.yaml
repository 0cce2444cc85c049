# Made by `./dev profiles` from this project's own capture.
name: h100
description: "NVIDIA H100 on Linux, with its cooperative matrix shapes"
vendor_id: 4318
device_id: 9008
device_type: discrete_gpu
limits:
  maxBoundDescriptorSets: 32
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 49152
  maxComputeWorkGroupCount: [2147483647, 65535, 65535]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 64]
  maxComputeWorkgroupSubgroups: 32
  maxCullDistances: 8
  maxDescriptorSetAccelerationStructures: 1048576
  maxDescriptorSetInlineUniformBlocks: 32
  maxDescriptorSetInputAttachments: 1048576
  maxDescriptorSetSampledImages: 1048576
  maxDescriptorSetSamplers: 1048576
  maxDescriptorSetStorageBuffers: 1048576
  maxDescriptorSetStorageImages: 1048576
  maxDescriptorSetUniformBuffers: 1048576
  maxDescriptorSetUpdateAfterBindAccelerationStructures: 1048576
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 32
  maxDescriptorSetUpdateAfterBindInputAttachments: 1048576
  maxDescriptorSetUpdateAfterBindSampledImages: 1048576
  maxDescriptorSetUpdateAfterBindSamplers: 1048576
  maxDescriptorSetUpdateAfterBindStorageBuffers: 1048576
  maxDescriptorSetUpdateAfterBindStorageImages: 1048576
  maxDescriptorSetUpdateAfterBindUniformBuffers: 1048576
  maxFragmentCombinedOutputResources: 4294967295
  maxFragmentDualSrcAttachments: 1
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 2048
  maxGeometryInputComponents: 128
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 1024
  maxGeometryShaderInvocations: 32
  maxGeometryTotalOutputComponents: 1024
  maxInlineUniformBlockSize: 256
  maxInlineUniformTotalSize: 3584
  maxMeshMultiviewViewCount: 4
  maxMeshOutputComponents: 128
  maxMeshOutputLayers: 2048
  maxMeshOutputMemorySize: 32768
  maxMeshOutputPrimitives: 256
  maxMeshOutputVertices: 256
  maxMeshPayloadAndOutputMemorySize: 48128
  maxMeshPayloadAndSharedMemorySize: 28672
  maxMeshSharedMemorySize: 28672
  maxMeshWorkGroupCount: [4194304, 65535, 65535]
  maxMeshWorkGroupInvocations: 128
  maxMeshWorkGroupSize: [128, 128, 128]
  maxMeshWorkGroupTotalCount: 4194304
  maxMultiviewViewCount: 32
  maxPerSetDescriptors: 4294967295
  maxPerStageDescriptorAccelerationStructures: 1048576
  maxPerStageDescriptorInlineUniformBlocks: 32
  maxPerStageDescriptorInputAttachments: 1048576
  maxPerStageDescriptorSampledImages: 1048576
  maxPerStageDescriptorSamplers: 1048576
  maxPerStageDescriptorStorageBuffers: 1048576
  maxPerStageDescriptorStorageImages: 1048576
  maxPerStageDescriptorUniformBuffers: 1048576
  maxPerStageDescriptorUpdateAfterBindAccelerationStructures: 1048576
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 32
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 1048576
  maxPerStageDescriptorUpdateAfterBindSampledImages: 1048576
  maxPerStageDescriptorUpdateAfterBindSamplers: 1048576
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 1048576
  maxPerStageDescriptorUpdateAfterBindStorageImages: 1048576
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 1048576
  maxPerStageResources: 4294967295
  maxPerStageUpdateAfterBindResources: 4294967295
  maxPushConstantsSize: 256
  maxRayDispatchInvocationCount: 1073741824
  maxRayHitAttributeSize: 32
  maxRayRecursionDepth: 31
  maxSampleMaskWords: 1
  maxStorageBufferRange: 4294967295
  maxSubgroupSize: 32
  maxTaskPayloadAndSharedMemorySize: 32768
  maxTaskPayloadSize: 16384
  maxTaskSharedMemorySize: 32768
  maxTaskWorkGroupCount: [4194304, 65535, 65535]
  maxTaskWorkGroupInvocations: 128
  maxTaskWorkGroupSize: [128, 128, 128]
  maxTaskWorkGroupTotalCount: 4194304
  maxTessellationControlPerPatchOutputComponents: 120
  maxTessellationControlPerVertexInputComponents: 128
  maxTessellationControlPerVertexOutputComponents: 128
  maxTessellationControlTotalOutputComponents: 4216
  maxTessellationEvaluationInputComponents: 128
  maxTessellationEvaluationOutputComponents: 128
  maxTessellationGenerationLevel: 64
  maxTessellationPatchSize: 32
  maxTexelGatherOffset: 31
  maxTexelOffset: 7
  maxTransformFeedbackBufferDataSize: 512
  maxTransformFeedbackBufferDataStride: 2048
  maxTransformFeedbackBuffers: 4
  maxTransformFeedbackStreamDataSize: 2048
  maxTransformFeedbackStreams: 4
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 32
  maxVertexOutputComponents: 128
  maxViewports: 16
  meshOutputPerPrimitiveGranularity: 32
  meshOutputPerVertexGranularity: 32
  minSubgroupSize: 32
  minTexelGatherOffset: -32
  minTexelOffset: -8
  subgroupSize: 32
vulkan:
  api_version: "1.4"
  extensions: [VK_EXT_buffer_device_address, VK_EXT_conservative_rasterization,
    VK_EXT_descriptor_indexing, VK_EXT_fragment_shader_interlock, VK_EXT_inline_uniform_block,
    VK_EXT_mesh_shader, VK_EXT_mutable_descriptor_type, VK_EXT_post_depth_coverage,
    VK_EXT_shader_atomic_float, VK_EXT_shader_demote_to_helper_invocation,
    VK_EXT_shader_image_atomic_int64, VK_EXT_shader_replicated_composites,
    VK_EXT_shader_subgroup_ballot, VK_EXT_shader_subgroup_vote, VK_EXT_shader_viewport_index_layer,
    VK_EXT_subgroup_size_control, VK_EXT_transform_feedback, VK_GOOGLE_hlsl_functionality1,
    VK_GOOGLE_user_type, VK_KHR_16bit_storage, VK_KHR_8bit_storage, VK_KHR_acceleration_structure,
    VK_KHR_buffer_device_address, VK_KHR_compute_shader_derivatives, VK_KHR_cooperative_matrix,
    VK_KHR_device_group, VK_KHR_format_feature_flags2, VK_KHR_fragment_shader_barycentric,
    VK_KHR_fragment_shading_rate, VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3,
    VK_KHR_maintenance4, VK_KHR_maintenance5, VK_KHR_maintenance6, VK_KHR_maintenance7,
    VK_KHR_maintenance8, VK_KHR_multiview, VK_KHR_ray_tracing_maintenance1,
    VK_KHR_ray_tracing_pipeline, VK_KHR_relaxed_block_layout, VK_KHR_shader_bfloat16,
    VK_KHR_shader_clock, VK_KHR_shader_draw_parameters, VK_KHR_shader_expect_assume,
    VK_KHR_shader_float_controls, VK_KHR_shader_float_controls2, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_maximal_reconvergence, VK_KHR_shader_non_semantic_info,
    VK_KHR_shader_quad_control, VK_KHR_shader_relaxed_extended_instruction,
    VK_KHR_shader_subgroup_rotate, VK_KHR_shader_subgroup_uniform_control_flow,
    VK_KHR_shader_terminate_invocation, VK_KHR_spirv_1_4, VK_KHR_storage_buffer_storage_class,
    VK_KHR_variable_pointers, VK_KHR_vulkan_memory_model, VK_KHR_workgroup_memory_explicit_layout,
    VK_NVX_multiview_per_view_attributes, VK_NV_compute_shader_derivatives,
    VK_NV_cooperative_matrix, VK_NV_cooperative_matrix2, VK_NV_cooperative_vector,
    VK_NV_fragment_shader_barycentric, VK_NV_geometry_shader_passthrough, VK_NV_mesh_shader,
    VK_NV_raw_access_chains, VK_NV_ray_tracing, VK_NV_ray_tracing_invocation_reorder,
    VK_NV_sample_mask_override_coverage, VK_NV_shader_atomic_float16_vector,
    VK_NV_shader_image_footprint, VK_NV_shader_sm_builtins, VK_NV_shader_subgroup_partitioned,
    VK_NV_shading_rate_image, VK_NV_viewport_array2]
  features: [accelerationStructure, attachmentFragmentShadingRate, bufferDeviceAddress,
    bufferDeviceAddressCaptureReplay, bufferDeviceAddressCaptureReplayEXT, bufferDeviceAddressEXT,
    bufferDeviceAddressMultiDevice, bufferDeviceAddressMultiDeviceEXT, computeDerivativeGroupLinear,
    computeDerivativeGroupQuads, computeFullSubgroups, cooperativeMatrix,
    descriptorBindingAccelerationStructureUpdateAfterBind,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dualSrcBlend, dynamicRendering,
    dynamicRenderingLocalRead, fragmentShaderBarycentric, fragmentShaderPixelInterlock,
    fragmentShaderSampleInterlock, fragmentShaderShadingRateInterlock, fragmentStoresAndAtomics,
    geometryShader, geometryStreams, imageCubeArray, inlineUniformBlock, maintenance4, maintenance5,
    maintenance6, maintenance7, maintenance8, meshShader, meshShaderQueries, multiViewport,
    multiview, multiviewGeometryShader, multiviewMeshShader, multiviewTessellationShader,
    mutableDescriptorType, pipelineFragmentShadingRate, primitiveFragmentShadingRate,
    primitiveFragmentShadingRateMeshShader, rayTracingMaintenance1, rayTracingPipeline,
    rayTracingPipelineShaderGroupHandleCaptureReplay, rayTracingPipelineTraceRaysIndirect,
    rayTracingPipelineTraceRaysIndirect2, rayTraversalPrimitiveCulling, runtimeDescriptorArray,
    sampleRateShading, scalarBlockLayout, shaderBFloat16CooperativeMatrix, shaderBFloat16Type,
    shaderBufferFloat32AtomicAdd, shaderBufferFloat32Atomics, shaderBufferFloat64AtomicAdd,
    shaderBufferFloat64Atomics, shaderBufferInt64Atomics, shaderClipDistance, shaderCullDistance,
    shaderDemoteToHelperInvocation, shaderDeviceClock, shaderDrawParameters, shaderExpectAssume,
    shaderFloat16, shaderFloat64, shaderFloatControls2, shaderImageFloat32AtomicAdd,
    shaderImageFloat32Atomics, shaderImageGatherExtended, shaderImageInt64Atomics,
    shaderInputAttachmentArrayDynamicIndexing, shaderInputAttachmentArrayNonUniformIndexing,
    shaderInt16, shaderInt64, shaderInt8, shaderIntegerDotProduct, shaderMaximalReconvergence,
    shaderModuleIdentifier, shaderObject, shaderOutputLayer, shaderOutputViewportIndex,
    shaderQuadControl, shaderRelaxedExtendedInstruction, shaderReplicatedComposites,
    shaderResourceMinLod, shaderResourceResidency, shaderSampledImageArrayDynamicIndexing,
    shaderSampledImageArrayNonUniformIndexing, shaderSharedFloat32AtomicAdd,
    shaderSharedFloat32Atomics, shaderSharedFloat64AtomicAdd, shaderSharedFloat64Atomics,
    shaderSharedInt64Atomics, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageArrayNonUniformIndexing, shaderStorageImageExtendedFormats,
    shaderStorageImageMultisample, shaderStorageImageReadWithoutFormat,
    shaderStorageImageWriteWithoutFormat, shaderStorageTexelBufferArrayDynamicIndexing,
    shaderStorageTexelBufferArrayNonUniformIndexing, shaderSubgroupClock,
    shaderSubgroupExtendedTypes, shaderSubgroupRotate, shaderSubgroupRotateClustered,
    shaderSubgroupUniformControlFlow, shaderTerminateInvocation,
    shaderTessellationAndGeometryPointSize, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, shaderZeroInitializeWorkgroupMemory,
    sparseImageFloat32AtomicAdd, sparseImageFloat32Atomics, sparseImageInt64Atomics,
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
    fragmentShadingRateWithShaderDepthStencilWrites: true
    fragmentShadingRateWithShaderSampleMask: true
    fullyCoveredFragmentShaderInputVariable: true
    meshAndTaskShaderDerivatives: false
    primitiveFragmentShadingRateWithMultipleViewports: true
    quadDivergentImplicitLod: true
    requiredSubgroupSizeStages: [vertex, tessellation_control, tessellation_evaluation, geometry,
      fragment, compute, task, mesh, raygen, any_hit, closest_hit, miss, intersection, callable]
    roundingModeIndependence: all
    shaderDenormFlushToZeroFloat16: false
    shaderDenormFlushToZeroFloat32: false
    shaderDenormFlushToZeroFloat64: false
    shaderDenormPreserveFloat16: true
    shaderDenormPreserveFloat32: false
    shaderDenormPreserveFloat64: false
    shaderRoundingModeRTEFloat16: true
    shaderRoundingModeRTEFloat32: true
    shaderRoundingModeRTEFloat64: true
    shaderRoundingModeRTZFloat16: false
    shaderRoundingModeRTZFloat32: true
    shaderRoundingModeRTZFloat64: true
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    shaderSignedZeroInfNanPreserveFloat64: true
    subgroupQuadOperationsInAllStages: true
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative,
      clustered, quad, partitioned, rotate, rotate_clustered]
    subgroupSupportedStages: [vertex, tessellation_control, tessellation_evaluation, geometry,
      fragment, compute, task, mesh, raygen, any_hit, closest_hit, miss, intersection, callable]
    transformFeedbackRasterizationStreamSelect: true
    transformFeedbackStreamsLinesTriangles: false
  unknown: [cooperativeMatrixBlockLoads, cooperativeMatrixConversions,
    cooperativeMatrixFlexibleDimensions, cooperativeMatrixNV, cooperativeMatrixPerElementOperations,
    cooperativeMatrixReductions, cooperativeMatrixRobustBufferAccessNV,
    cooperativeMatrixTensorAddressing, cooperativeMatrixWorkgroupScope, cooperativeVector,
    cooperativeVectorTraining, imageFootprint, meshShaderNV, shaderFloat16VectorAtomics,
    shaderRawAccessChains, shaderSMBuiltins, shadingRateCoarseSampleOrder, shadingRateImage,
    taskShaderNV, cooperativeMatrixFlexibleDimensionsMaxDimension,
    cooperativeMatrixSupportedStagesNV, cooperativeMatrixWorkgroupScopeMaxWorkgroupSize,
    cooperativeMatrixWorkgroupScopeReservedSharedMemory, cooperativeVectorSupportedStages,
    cooperativeVectorTrainingFloat16Accumulation, cooperativeVectorTrainingFloat32Accumulation,
    maxCooperativeVectorComponents, maxDescriptorSetAccelerationStructuresNV,
    maxMeshMultiviewViewCountNV, maxMeshOutputPrimitivesNV, maxMeshOutputVerticesNV,
    maxMeshTotalMemorySize, maxMeshWorkGroupInvocationsNV, maxMeshWorkGroupSizeNV,
    maxTaskOutputCount, maxTaskTotalMemorySize, maxTaskWorkGroupInvocationsNV,
    maxTaskWorkGroupSizeNV, meshOutputPerPrimitiveGranularityNV, meshOutputPerVertexGranularityNV,
    perViewPositionAllComponents]
  cooperative_matrices:
    - {m: 16, n: 8, k: 8, a: float16, b: float16, c: float16, result: float16, scope: subgroup}
    - {m: 16, n: 8, k: 8, a: float16, b: float16, c: float32, result: float32, scope: subgroup}
    - {m: 16, n: 8, k: 16, a: float16, b: float16, c: float16, result: float16, scope: subgroup}
    - {m: 16, n: 8, k: 16, a: float16, b: float16, c: float32, result: float32, scope: subgroup}
    - {m: 16, n: 8, k: 32, a: sint8, b: sint8, c: sint32, result: sint32, scope: subgroup}
    - {m: 16, n: 8, k: 32, a: uint8, b: uint8, c: uint32, result: uint32, scope: subgroup}
    - {m: 16, n: 16, k: 16, a: float16, b: float16, c: float16, result: float16, scope: workgroup, flexible: true, workgroup_invocations: 32}
    - {m: 16, n: 16, k: 16, a: float16, b: float16, c: float16, result: float16, scope: workgroup, flexible: true, workgroup_invocations: 64}
    - {m: 16, n: 16, k: 16, a: float16, b: float16, c: float16, result: float16, scope: subgroup}
    - {m: 16, n: 16, k: 16, a: float16, b: float16, c: float16, result: float16, scope: subgroup, flexible: true}
    - {m: 16, n: 16, k: 16, a: float16, b: float16, c: float32, result: float32, scope: workgroup, flexible: true, workgroup_invocations: 32}
    - {m: 16, n: 16, k: 16, a: float16, b: float16, c: float32, result: float32, scope: workgroup, flexible: true, workgroup_invocations: 64}
    - {m: 16, n: 16, k: 16, a: float16, b: float16, c: float32, result: float32, scope: subgroup}
    - {m: 16, n: 16, k: 16, a: float16, b: float16, c: float32, result: float32, scope: subgroup, flexible: true}
    - {m: 16, n: 16, k: 16, a: bfloat16, b: bfloat16, c: float32, result: float32, scope: workgroup, flexible: true, workgroup_invocations: 32}
    - {m: 16, n: 16, k: 16, a: bfloat16, b: bfloat16, c: float32, result: float32, scope: workgroup, flexible: true, workgroup_invocations: 64}
    - {m: 16, n: 16, k: 16, a: bfloat16, b: bfloat16, c: float32, result: float32, scope: subgroup}
    - {m: 16, n: 16, k: 16, a: bfloat16, b: bfloat16, c: float32, result: float32, scope: subgroup, flexible: true}
    - {m: 16, n: 16, k: 32, a: sint8, b: sint8, c: sint32, result: sint32, scope: workgroup, flexible: true, workgroup_invocations: 32}
    - {m: 16, n: 16, k: 32, a: sint8, b: sint8, c: sint32, result: sint32, scope: workgroup, flexible: true, workgroup_invocations: 64}
    - {m: 16, n: 16, k: 32, a: sint8, b: sint8, c: sint32, result: sint32, scope: subgroup}
    - {m: 16, n: 16, k: 32, a: sint8, b: sint8, c: sint32, result: sint32, scope: subgroup, flexible: true}
    - {m: 16, n: 16, k: 32, a: uint8, b: uint8, c: uint32, result: uint32, scope: workgroup, flexible: true, workgroup_invocations: 32}
    - {m: 16, n: 16, k: 32, a: uint8, b: uint8, c: uint32, result: uint32, scope: workgroup, flexible: true, workgroup_invocations: 64}
    - {m: 16, n: 16, k: 32, a: uint8, b: uint8, c: uint32, result: uint32, scope: subgroup}
    - {m: 16, n: 16, k: 32, a: uint8, b: uint8, c: uint32, result: uint32, scope: subgroup, flexible: true}
    - {m: 32, n: 16, k: 16, a: float16, b: float16, c: float16, result: float16, scope: workgroup, flexible: true, workgroup_invocations: 128}
    - {m: 32, n: 16, k: 16, a: float16, b: float16, c: float32, result: float32, scope: workgroup, flexible: true, workgroup_invocations: 128}
    - {m: 32, n: 16, k: 16, a: bfloat16, b: bfloat16, c: float32, result: float32, scope: workgroup, flexible: true, workgroup_invocations: 128}
    - {m: 32, n: 16, k: 32, a: sint8, b: sint8, c: sint32, result: sint32, scope: workgroup, flexible: true, workgroup_invocations: 128}
    - {m: 32, n: 16, k: 32, a: uint8, b: uint8, c: uint32, result: uint32, scope: workgroup, flexible: true, workgroup_invocations: 128}
    - {m: 32, n: 32, k: 16, a: float16, b: float16, c: float16, result: float16, scope: workgroup, flexible: true, workgroup_invocations: 256}
    - {m: 32, n: 32, k: 16, a: float16, b: float16, c: float32, result: float32, scope: workgroup, flexible: true, workgroup_invocations: 256}
    - {m: 32, n: 32, k: 16, a: bfloat16, b: bfloat16, c: float32, result: float32, scope: workgroup, flexible: true, workgroup_invocations: 256}
    - {m: 32, n: 32, k: 32, a: sint8, b: sint8, c: sint32, result: sint32, scope: workgroup, flexible: true, workgroup_invocations: 256}
    - {m: 32, n: 32, k: 32, a: uint8, b: uint8, c: uint32, result: uint32, scope: workgroup, flexible: true, workgroup_invocations: 256}
  formats:
    storage_image_atomic: [r16g16b16a16_sfloat, r16g16_sfloat]
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r64_sint, r64_uint, r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint,
      r8_unorm]
    storage_texel_buffer_atomic: [r16g16b16a16_sfloat, r16g16_sfloat, r32_sfloat, r64_sint,
      r64_uint]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
