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
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 64]
  maxComputeWorkgroupSubgroups: 56
  maxCullDistances: 8
  maxFragmentCombinedOutputResources: 208
  maxFragmentDualSrcAttachments: 1
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxGeometryInputComponents: 128
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 256
  maxGeometryShaderInvocations: 32
  maxGeometryTotalOutputComponents: 1024
  maxMultiviewViewCount: 16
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
  minSubgroupSize: 8
  minTexelGatherOffset: -32
  minTexelOffset: -8
  subgroupSize: 32
vulkan:
  api_version: "1.4"
  extensions: [VK_EXT_buffer_device_address, VK_EXT_conservative_rasterization,
    VK_EXT_descriptor_indexing, VK_EXT_fragment_shader_interlock, VK_EXT_inline_uniform_block,
    VK_EXT_post_depth_coverage, VK_EXT_shader_atomic_float, VK_EXT_shader_atomic_float2,
    VK_EXT_shader_demote_to_helper_invocation, VK_EXT_shader_stencil_export,
    VK_EXT_shader_subgroup_ballot, VK_EXT_shader_subgroup_vote, VK_EXT_shader_viewport_index_layer,
    VK_EXT_subgroup_size_control, VK_EXT_transform_feedback, VK_KHR_16bit_storage,
    VK_KHR_8bit_storage, VK_KHR_buffer_device_address, VK_KHR_compute_shader_derivatives,
    VK_KHR_device_group, VK_KHR_format_feature_flags2, VK_KHR_fragment_shading_rate,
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
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dualSrcBlend,
    dynamicRenderingLocalRead, fragmentShaderPixelInterlock, fragmentShaderSampleInterlock,
    fragmentStoresAndAtomics, geometryShader, geometryStreams, imageCubeArray, maintenance4,
    maintenance5, multiViewport, multiview, multiviewGeometryShader, multiviewTessellationShader,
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
    meshAndTaskShaderDerivatives: false
    primitiveFragmentShadingRateWithMultipleViewports: false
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
    transformFeedbackStreamsLinesTriangles: false
