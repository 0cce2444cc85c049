# Made by `./dev profiles` from vulkan.gpuinfo.org report 38664 (CC BY 4.0).
name: xclipse-940
description: Samsung Xclipse 940 on Android
vendor_id: 5197
device_id: 39846400
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 32
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 1024]
  maxComputeWorkgroupSubgroups: 4294967295
  maxCullDistances: 8
  maxDescriptorSetAccelerationStructures: 1048576
  maxDescriptorSetInlineUniformBlocks: 16
  maxDescriptorSetInputAttachments: 4294967295
  maxDescriptorSetSampledImages: 4294967295
  maxDescriptorSetSamplers: 4294967295
  maxDescriptorSetStorageBuffers: 4294967295
  maxDescriptorSetStorageImages: 4294967295
  maxDescriptorSetUniformBuffers: 4294967295
  maxDescriptorSetUpdateAfterBindAccelerationStructures: 1048576
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 16
  maxDescriptorSetUpdateAfterBindInputAttachments: 4294967295
  maxDescriptorSetUpdateAfterBindSampledImages: 4294967295
  maxDescriptorSetUpdateAfterBindSamplers: 4294967295
  maxDescriptorSetUpdateAfterBindStorageBuffers: 4294967295
  maxDescriptorSetUpdateAfterBindStorageImages: 4294967295
  maxDescriptorSetUpdateAfterBindUniformBuffers: 4294967295
  maxFragmentCombinedOutputResources: 4294967295
  maxFragmentDualSrcAttachments: 1
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 8192
  maxGeometryInputComponents: 128
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 256
  maxGeometryShaderInvocations: 126
  maxGeometryTotalOutputComponents: 1024
  maxInlineUniformBlockSize: 65536
  maxInlineUniformTotalSize: 4294967295
  maxMultiviewViewCount: 6
  maxPerSetDescriptors: 4294967295
  maxPerStageDescriptorAccelerationStructures: 1048576
  maxPerStageDescriptorInlineUniformBlocks: 16
  maxPerStageDescriptorInputAttachments: 4294967295
  maxPerStageDescriptorSampledImages: 4294967295
  maxPerStageDescriptorSamplers: 4294967295
  maxPerStageDescriptorStorageBuffers: 4294967295
  maxPerStageDescriptorStorageImages: 4294967295
  maxPerStageDescriptorUniformBuffers: 4294967295
  maxPerStageDescriptorUpdateAfterBindAccelerationStructures: 1048576
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 16
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 4294967295
  maxPerStageDescriptorUpdateAfterBindSampledImages: 4294967295
  maxPerStageDescriptorUpdateAfterBindSamplers: 4294967295
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 4294967295
  maxPerStageDescriptorUpdateAfterBindStorageImages: 4294967295
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 4294967295
  maxPerStageResources: 4294967295
  maxPerStageUpdateAfterBindResources: 4294967295
  maxPushConstantsSize: 128
  maxRayDispatchInvocationCount: 1073741824
  maxRayHitAttributeSize: 32
  maxRayRecursionDepth: 1
  maxSampleMaskWords: 1
  maxStorageBufferRange: 4294967295
  maxSubgroupSize: 64
  maxTessellationControlPerPatchOutputComponents: 120
  maxTessellationControlPerVertexInputComponents: 128
  maxTessellationControlPerVertexOutputComponents: 128
  maxTessellationControlTotalOutputComponents: 4096
  maxTessellationEvaluationInputComponents: 128
  maxTessellationEvaluationOutputComponents: 128
  maxTessellationGenerationLevel: 64
  maxTessellationPatchSize: 32
  maxTexelGatherOffset: 31
  maxTexelOffset: 63
  maxTransformFeedbackBufferDataSize: 512
  maxTransformFeedbackBufferDataStride: 512
  maxTransformFeedbackBuffers: 4
  maxTransformFeedbackStreamDataSize: 512
  maxTransformFeedbackStreams: 4
  maxUniformBufferRange: 4294967295
  maxVertexInputAttributes: 64
  maxVertexOutputComponents: 128
  maxViewports: 16
  minSubgroupSize: 32
  minTexelGatherOffset: -32
  minTexelOffset: -64
  subgroupSize: 64
vulkan:
  api_version: "1.3"
  extensions: [VK_AMD_gcn_shader, VK_AMD_gpu_shader_half_float, VK_AMD_gpu_shader_int16,
    VK_AMD_shader_ballot, VK_AMD_shader_early_and_late_fragment_tests,
    VK_AMD_shader_explicit_vertex_parameter, VK_AMD_shader_fragment_mask,
    VK_AMD_shader_image_load_store_lod, VK_AMD_shader_trinary_minmax, VK_EXT_buffer_device_address,
    VK_EXT_conservative_rasterization, VK_EXT_descriptor_indexing, VK_EXT_inline_uniform_block,
    VK_EXT_post_depth_coverage, VK_EXT_shader_demote_to_helper_invocation,
    VK_EXT_shader_image_atomic_int64, VK_EXT_shader_stencil_export, VK_EXT_shader_subgroup_ballot,
    VK_EXT_shader_subgroup_vote, VK_EXT_shader_viewport_index_layer, VK_EXT_subgroup_size_control,
    VK_EXT_transform_feedback, VK_GOOGLE_decorate_string, VK_GOOGLE_hlsl_functionality1,
    VK_KHR_16bit_storage, VK_KHR_8bit_storage, VK_KHR_acceleration_structure,
    VK_KHR_buffer_device_address, VK_KHR_device_group, VK_KHR_format_feature_flags2,
    VK_KHR_fragment_shader_barycentric, VK_KHR_fragment_shading_rate, VK_KHR_maintenance1,
    VK_KHR_maintenance2, VK_KHR_maintenance3, VK_KHR_maintenance4, VK_KHR_multiview,
    VK_KHR_ray_query, VK_KHR_ray_tracing_maintenance1, VK_KHR_ray_tracing_pipeline,
    VK_KHR_relaxed_block_layout, VK_KHR_shader_clock, VK_KHR_shader_draw_parameters,
    VK_KHR_shader_float_controls, VK_KHR_shader_integer_dot_product,
    VK_KHR_shader_non_semantic_info, VK_KHR_shader_subgroup_uniform_control_flow,
    VK_KHR_shader_terminate_invocation, VK_KHR_spirv_1_4, VK_KHR_storage_buffer_storage_class,
    VK_KHR_variable_pointers, VK_KHR_vulkan_memory_model, VK_KHR_workgroup_memory_explicit_layout]
  features: [accelerationStructure, attachmentFragmentShadingRate, bufferDeviceAddress,
    bufferDeviceAddressCaptureReplay, bufferDeviceAddressCaptureReplayEXT, bufferDeviceAddressEXT,
    computeFullSubgroups, descriptorBindingAccelerationStructureUpdateAfterBind,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dualSrcBlend, dynamicRendering,
    fragmentShaderBarycentric, fragmentStoresAndAtomics, geometryShader, geometryStreams,
    imageCubeArray, inlineUniformBlock, maintenance4, multiViewport, multiview,
    multiviewGeometryShader, multiviewTessellationShader, pipelineFragmentShadingRate,
    primitiveFragmentShadingRate, rayQuery, rayTracingMaintenance1, rayTracingPipeline,
    rayTracingPipelineShaderGroupHandleCaptureReplay, rayTracingPipelineTraceRaysIndirect,
    rayTracingPipelineTraceRaysIndirect2, rayTraversalPrimitiveCulling, runtimeDescriptorArray,
    sampleRateShading, scalarBlockLayout, shaderBufferInt64Atomics, shaderClipDistance,
    shaderCullDistance, shaderDemoteToHelperInvocation, shaderDeviceClock, shaderDrawParameters,
    shaderEarlyAndLateFragmentTests, shaderFloat16, shaderImageGatherExtended,
    shaderImageInt64Atomics, shaderInputAttachmentArrayDynamicIndexing,
    shaderInputAttachmentArrayNonUniformIndexing, shaderInt16, shaderInt64, shaderInt8,
    shaderIntegerDotProduct, shaderModuleIdentifier, shaderOutputLayer, shaderOutputViewportIndex,
    shaderSampledImageArrayDynamicIndexing, shaderSampledImageArrayNonUniformIndexing,
    shaderSharedInt64Atomics, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageArrayNonUniformIndexing, shaderStorageImageExtendedFormats,
    shaderStorageImageMultisample, shaderStorageImageReadWithoutFormat,
    shaderStorageImageWriteWithoutFormat, shaderStorageTexelBufferArrayDynamicIndexing,
    shaderStorageTexelBufferArrayNonUniformIndexing, shaderSubgroupClock,
    shaderSubgroupExtendedTypes, shaderSubgroupUniformControlFlow, shaderTerminateInvocation,
    shaderTessellationAndGeometryPointSize, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, shaderZeroInitializeWorkgroupMemory,
    sparseImageInt64Atomics, storageBuffer16BitAccess, storageBuffer8BitAccess,
    storageInputOutput16, subgroupBroadcastDynamicId, subgroupSizeControl, tessellationShader,
    transformFeedback, uniformAndStorageBuffer16BitAccess, uniformAndStorageBuffer8BitAccess,
    uniformBufferStandardLayout, variablePointers, variablePointersStorageBuffer,
    vertexPipelineStoresAndAtomics, vulkanMemoryModel, vulkanMemoryModelDeviceScope,
    workgroupMemoryExplicitLayout, workgroupMemoryExplicitLayout16BitAccess,
    workgroupMemoryExplicitLayout8BitAccess, workgroupMemoryExplicitLayoutScalarBlockLayout]
  properties:
    conservativeRasterizationPostDepthCoverage: true
    denormBehaviorIndependence: all
    fragmentShadingRateWithFragmentShaderInterlock: false
    fragmentShadingRateWithShaderDepthStencilWrites: true
    fragmentShadingRateWithShaderSampleMask: true
    fullyCoveredFragmentShaderInputVariable: false
    primitiveFragmentShadingRateWithMultipleViewports: true
    quadDivergentImplicitLod: false
    requiredSubgroupSizeStages: [compute]
    roundingModeIndependence: all
    shaderDenormFlushToZeroFloat16: true
    shaderDenormFlushToZeroFloat32: true
    shaderDenormFlushToZeroFloat64: false
    shaderDenormPreserveFloat16: true
    shaderDenormPreserveFloat32: true
    shaderDenormPreserveFloat64: false
    shaderRoundingModeRTEFloat16: true
    shaderRoundingModeRTEFloat32: true
    shaderRoundingModeRTEFloat64: false
    shaderRoundingModeRTZFloat16: true
    shaderRoundingModeRTZFloat32: true
    shaderRoundingModeRTZFloat64: false
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    shaderSignedZeroInfNanPreserveFloat64: false
    subgroupQuadOperationsInAllStages: true
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative,
      clustered, quad, rotate, rotate_clustered]
    subgroupSupportedStages: [vertex, tessellation_control, tessellation_evaluation, geometry,
      fragment, compute, raygen, closest_hit, miss, intersection, callable]
    transformFeedbackRasterizationStreamSelect: false
    transformFeedbackStreamsLinesTriangles: true
  formats:
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint, r8_unorm]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
