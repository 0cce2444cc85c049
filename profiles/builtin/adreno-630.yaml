# Made by `./dev profiles` from vulkan.gpuinfo.org report 36293 (CC BY 4.0).
name: adreno-630
description: Adreno (TM) 630 on Android
vendor_id: 20803
device_id: 100859905
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 4
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 64]
  maxComputeWorkgroupSubgroups: 16
  maxCullDistances: 8
  maxDescriptorSetInputAttachments: 8
  maxDescriptorSetSampledImages: 524288
  maxDescriptorSetSamplers: 524288
  maxDescriptorSetStorageBuffers: 524288
  maxDescriptorSetStorageImages: 524288
  maxDescriptorSetUniformBuffers: 524288
  maxDescriptorSetUpdateAfterBindInputAttachments: 8
  maxDescriptorSetUpdateAfterBindSampledImages: 524288
  maxDescriptorSetUpdateAfterBindSamplers: 524288
  maxDescriptorSetUpdateAfterBindStorageBuffers: 524288
  maxDescriptorSetUpdateAfterBindStorageImages: 524288
  maxDescriptorSetUpdateAfterBindUniformBuffers: 524288
  maxFragmentCombinedOutputResources: 72
  maxFragmentDualSrcAttachments: 1
  maxFragmentInputComponents: 112
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 2048
  maxGeometryInputComponents: 128
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 1024
  maxGeometryShaderInvocations: 32
  maxGeometryTotalOutputComponents: 131072
  maxMultiviewViewCount: 6
  maxPerSetDescriptors: 4294967295
  maxPerStageDescriptorInputAttachments: 8
  maxPerStageDescriptorSampledImages: 524288
  maxPerStageDescriptorSamplers: 524288
  maxPerStageDescriptorStorageBuffers: 524288
  maxPerStageDescriptorStorageImages: 524288
  maxPerStageDescriptorUniformBuffers: 524288
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 8
  maxPerStageDescriptorUpdateAfterBindSampledImages: 524288
  maxPerStageDescriptorUpdateAfterBindSamplers: 524288
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 524288
  maxPerStageDescriptorUpdateAfterBindStorageImages: 524288
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 524288
  maxPerStageResources: 1572864
  maxPerStageUpdateAfterBindResources: 1572864
  maxPushConstantsSize: 128
  maxSampleMaskWords: 1
  maxStorageBufferRange: 134217728
  maxSubgroupSize: 128
  maxTessellationControlPerPatchOutputComponents: 120
  maxTessellationControlPerVertexInputComponents: 128
  maxTessellationControlPerVertexOutputComponents: 128
  maxTessellationControlTotalOutputComponents: 4096
  maxTessellationEvaluationInputComponents: 128
  maxTessellationEvaluationOutputComponents: 128
  maxTessellationGenerationLevel: 64
  maxTessellationPatchSize: 32
  maxTexelGatherOffset: 31
  maxTexelOffset: 15
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 32
  maxVertexOutputComponents: 128
  maxViewports: 1
  minSubgroupSize: 64
  minTexelGatherOffset: -32
  minTexelOffset: -16
  subgroupSize: 64
vulkan:
  api_version: "1.1"
  extensions: [VK_EXT_descriptor_indexing, VK_EXT_shader_atomic_float,
    VK_EXT_shader_demote_to_helper_invocation, VK_EXT_subgroup_size_control,
    VK_KHR_buffer_device_address, VK_KHR_device_group, VK_KHR_maintenance1, VK_KHR_maintenance2,
    VK_KHR_maintenance3, VK_KHR_multiview, VK_KHR_relaxed_block_layout,
    VK_KHR_shader_draw_parameters, VK_KHR_shader_float_controls, VK_KHR_shader_terminate_invocation,
    VK_KHR_spirv_1_4, VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers,
    VK_KHR_vulkan_memory_model]
  features: [bufferDeviceAddress, computeFullSubgroups, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, dualSrcBlend, fragmentStoresAndAtomics,
    geometryShader, imageCubeArray, multiview, runtimeDescriptorArray, sampleRateShading,
    scalarBlockLayout, shaderBufferFloat32Atomics, shaderClipDistance, shaderCullDistance,
    shaderDemoteToHelperInvocation, shaderDrawParameters, shaderFloat16, shaderImageFloat32Atomics,
    shaderImageGatherExtended, shaderInputAttachmentArrayDynamicIndexing,
    shaderInputAttachmentArrayNonUniformIndexing, shaderInt16, shaderInt8,
    shaderSampledImageArrayDynamicIndexing, shaderSampledImageArrayNonUniformIndexing,
    shaderStorageBufferArrayDynamicIndexing, shaderStorageBufferArrayNonUniformIndexing,
    shaderStorageImageArrayDynamicIndexing, shaderStorageImageArrayNonUniformIndexing,
    shaderStorageImageExtendedFormats, shaderStorageImageReadWithoutFormat,
    shaderStorageImageWriteWithoutFormat, shaderStorageTexelBufferArrayDynamicIndexing,
    shaderStorageTexelBufferArrayNonUniformIndexing, shaderSubgroupExtendedTypes,
    shaderTerminateInvocation, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, subgroupSizeControl, tessellationShader,
    uniformBufferStandardLayout, variablePointers, variablePointersStorageBuffer,
    vertexPipelineStoresAndAtomics, vulkanMemoryModel,
    vulkanMemoryModelAvailabilityVisibilityChains, vulkanMemoryModelDeviceScope]
  properties:
    denormBehaviorIndependence: all
    quadDivergentImplicitLod: true
    requiredSubgroupSizeStages: [compute]
    roundingModeIndependence: all
    shaderDenormFlushToZeroFloat16: true
    shaderDenormFlushToZeroFloat32: true
    shaderDenormFlushToZeroFloat64: false
    shaderDenormPreserveFloat16: false
    shaderDenormPreserveFloat32: false
    shaderDenormPreserveFloat64: false
    shaderRoundingModeRTEFloat16: true
    shaderRoundingModeRTEFloat32: true
    shaderRoundingModeRTEFloat64: false
    shaderRoundingModeRTZFloat16: false
    shaderRoundingModeRTZFloat32: false
    shaderRoundingModeRTZFloat64: false
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    shaderSignedZeroInfNanPreserveFloat64: false
    subgroupQuadOperationsInAllStages: false
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative]
    subgroupSupportedStages: [compute]
  unknown: [storageBuffer16BitAccess, storageInputOutput16, storagePushConstant16,
    uniformAndStorageBuffer16BitAccess]
  formats:
    storage_image_atomic: [r16g16_sint, r16g16_uint, r32g32b32a32_sfloat, r32g32_sfloat]
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32,
      b10g11r11_ufloat_pack32, r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint,
      r16g16_snorm, r16g16_uint, r16g16_unorm, r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm,
      r8g8_sint, r8g8_snorm, r8g8_uint, r8g8_unorm, r8_sint, r8_snorm, r8_uint, r8_unorm]
    storage_texel_buffer_atomic: [r16g16_sint, r16g16_uint, r32g32b32a32_sfloat, r32g32_sfloat,
      r32_sfloat]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
