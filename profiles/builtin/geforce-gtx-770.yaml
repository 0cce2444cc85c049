# Made by `./dev profiles` from vulkan.gpuinfo.org report 38283 (CC BY 4.0).
name: geforce-gtx-770
description: NVIDIA GeForce GTX 770 on Windows
vendor_id: 4318
device_id: 4484
device_type: discrete_gpu
limits:
  maxBoundDescriptorSets: 32
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 49152
  maxComputeWorkGroupCount: [2147483647, 65535, 65535]
  maxComputeWorkGroupInvocations: 1536
  maxComputeWorkGroupSize: [1536, 1024, 64]
  maxComputeWorkgroupSubgroups: 3145728
  maxCullDistances: 8
  maxDescriptorSetInlineUniformBlocks: 32
  maxDescriptorSetInputAttachments: 1048576
  maxDescriptorSetSampledImages: 1048576
  maxDescriptorSetSamplers: 1048576
  maxDescriptorSetStorageBuffers: 1048576
  maxDescriptorSetStorageImages: 1048576
  maxDescriptorSetUniformBuffers: 90
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 32
  maxDescriptorSetUpdateAfterBindInputAttachments: 1048576
  maxDescriptorSetUpdateAfterBindSampledImages: 1048576
  maxDescriptorSetUpdateAfterBindSamplers: 1048576
  maxDescriptorSetUpdateAfterBindStorageBuffers: 1048576
  maxDescriptorSetUpdateAfterBindStorageImages: 1048576
  maxDescriptorSetUpdateAfterBindUniformBuffers: 90
  maxFragmentCombinedOutputResources: 16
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
  maxMultiviewViewCount: 32
  maxPerSetDescriptors: 4294967295
  maxPerStageDescriptorInlineUniformBlocks: 32
  maxPerStageDescriptorInputAttachments: 1048576
  maxPerStageDescriptorSampledImages: 1048576
  maxPerStageDescriptorSamplers: 1048576
  maxPerStageDescriptorStorageBuffers: 1048576
  maxPerStageDescriptorStorageImages: 1048576
  maxPerStageDescriptorUniformBuffers: 15
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 32
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 1048576
  maxPerStageDescriptorUpdateAfterBindSampledImages: 1048576
  maxPerStageDescriptorUpdateAfterBindSamplers: 1048576
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 1048576
  maxPerStageDescriptorUpdateAfterBindStorageImages: 1048576
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 15
  maxPerStageResources: 4294967295
  maxPerStageUpdateAfterBindResources: 4294967295
  maxPushConstantsSize: 256
  maxSampleMaskWords: 1
  maxStorageBufferRange: 4294967295
  maxSubgroupSize: 32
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
  minSubgroupSize: 32
  minTexelGatherOffset: -32
  minTexelOffset: -8
  subgroupSize: 32
vulkan:
  api_version: "1.2"
  extensions: [VK_EXT_buffer_device_address, VK_EXT_descriptor_indexing,
    VK_EXT_inline_uniform_block, VK_EXT_shader_demote_to_helper_invocation,
    VK_EXT_shader_subgroup_ballot, VK_EXT_shader_subgroup_vote, VK_EXT_subgroup_size_control,
    VK_EXT_transform_feedback, VK_KHR_16bit_storage, VK_KHR_8bit_storage,
    VK_KHR_buffer_device_address, VK_KHR_device_group, VK_KHR_maintenance1, VK_KHR_maintenance2,
    VK_KHR_maintenance3, VK_KHR_multiview, VK_KHR_relaxed_block_layout, VK_KHR_shader_clock,
    VK_KHR_shader_draw_parameters, VK_KHR_shader_float_controls, VK_KHR_shader_non_semantic_info,
    VK_KHR_shader_terminate_invocation, VK_KHR_spirv_1_4, VK_KHR_storage_buffer_storage_class,
    VK_KHR_variable_pointers, VK_KHR_workgroup_memory_explicit_layout,
    VK_NVX_multiview_per_view_attributes, VK_NV_shader_sm_builtins,
    VK_NV_shader_subgroup_partitioned]
  features: [bufferDeviceAddress, bufferDeviceAddressEXT, bufferDeviceAddressMultiDevice,
    bufferDeviceAddressMultiDeviceEXT, computeFullSubgroups,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dualSrcBlend,
    fragmentStoresAndAtomics, geometryShader, geometryStreams, imageCubeArray, inlineUniformBlock,
    multiViewport, multiview, multiviewGeometryShader, multiviewTessellationShader,
    runtimeDescriptorArray, sampleRateShading, scalarBlockLayout, shaderClipDistance,
    shaderCullDistance, shaderDemoteToHelperInvocation, shaderDeviceClock, shaderDrawParameters,
    shaderFloat64, shaderImageGatherExtended, shaderInputAttachmentArrayDynamicIndexing,
    shaderInputAttachmentArrayNonUniformIndexing, shaderInt16, shaderInt64, shaderInt8,
    shaderSMBuiltins, shaderSampledImageArrayDynamicIndexing,
    shaderSampledImageArrayNonUniformIndexing, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageArrayNonUniformIndexing, shaderStorageImageExtendedFormats,
    shaderStorageImageMultisample, shaderStorageImageWriteWithoutFormat,
    shaderStorageTexelBufferArrayDynamicIndexing, shaderStorageTexelBufferArrayNonUniformIndexing,
    shaderSubgroupClock, shaderSubgroupExtendedTypes, shaderTerminateInvocation,
    shaderTessellationAndGeometryPointSize, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, shaderZeroInitializeWorkgroupMemory,
    storageBuffer16BitAccess, storageBuffer8BitAccess, storagePushConstant16, storagePushConstant8,
    subgroupBroadcastDynamicId, subgroupSizeControl, tessellationShader, transformFeedback,
    uniformAndStorageBuffer16BitAccess, uniformAndStorageBuffer8BitAccess,
    uniformBufferStandardLayout, variablePointers, variablePointersStorageBuffer,
    vertexPipelineStoresAndAtomics, workgroupMemoryExplicitLayout,
    workgroupMemoryExplicitLayout16BitAccess, workgroupMemoryExplicitLayout8BitAccess,
    workgroupMemoryExplicitLayoutScalarBlockLayout]
  properties:
    denormBehaviorIndependence: all
    perViewPositionAllComponents: false
    quadDivergentImplicitLod: true
    requiredSubgroupSizeStages: [vertex, tessellation_control, tessellation_evaluation, geometry,
      fragment, compute]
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
    shaderRoundingModeRTZFloat32: true
    shaderRoundingModeRTZFloat64: true
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    shaderSignedZeroInfNanPreserveFloat64: true
    subgroupQuadOperationsInAllStages: true
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative,
      clustered, quad, partitioned]
    subgroupSupportedStages: [vertex, tessellation_control, tessellation_evaluation, geometry,
      fragment, compute]
    transformFeedbackRasterizationStreamSelect: true
    transformFeedbackStreamsLinesTriangles: false
  formats:
    storage_image: [r64_sint, r64_uint]
    storage_image_atomic: [r32_sfloat]
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r64_sint, r64_uint, r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint,
      r8_unorm]
    storage_texel_buffer_atomic: [r32_sfloat]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
