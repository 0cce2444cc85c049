# Made by `./dev profiles` from vulkan.gpuinfo.org report 36878 (CC BY 4.0).
name: powervr-gm9446
description: PowerVR Rogue GM9446 on Android
vendor_id: 4112
device_id: 606110980
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 4
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 16384
  maxComputeWorkGroupCount: [65536, 65536, 65536]
  maxComputeWorkGroupInvocations: 512
  maxComputeWorkGroupSize: [512, 512, 64]
  maxCullDistances: 8
  maxDescriptorSetInputAttachments: 256
  maxDescriptorSetSampledImages: 256
  maxDescriptorSetSamplers: 256
  maxDescriptorSetStorageBuffers: 256
  maxDescriptorSetStorageImages: 256
  maxDescriptorSetUniformBuffers: 256
  maxFragmentCombinedOutputResources: 8
  maxFragmentDualSrcAttachments: 0
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 2048
  maxGeometryInputComponents: 128
  maxGeometryOutputComponents: 128
  maxGeometryOutputVertices: 256
  maxGeometryShaderInvocations: 32
  maxGeometryTotalOutputComponents: 1024
  maxMultiviewViewCount: 6
  maxPerSetDescriptors: 1024
  maxPerStageDescriptorInputAttachments: 8
  maxPerStageDescriptorSampledImages: 48
  maxPerStageDescriptorSamplers: 32
  maxPerStageDescriptorStorageBuffers: 64
  maxPerStageDescriptorStorageImages: 8
  maxPerStageDescriptorUniformBuffers: 64
  maxPerStageResources: 224
  maxPushConstantsSize: 128
  maxSampleMaskWords: 1
  maxStorageBufferRange: 134217728
  maxTessellationControlPerPatchOutputComponents: 0
  maxTessellationControlPerVertexInputComponents: 0
  maxTessellationControlPerVertexOutputComponents: 0
  maxTessellationControlTotalOutputComponents: 0
  maxTessellationEvaluationInputComponents: 0
  maxTessellationEvaluationOutputComponents: 0
  maxTessellationGenerationLevel: 0
  maxTessellationPatchSize: 0
  maxTexelGatherOffset: 0
  maxTexelOffset: 7
  maxUniformBufferRange: 134217728
  maxVertexInputAttributes: 16
  maxVertexOutputComponents: 128
  maxViewports: 1
  minTexelGatherOffset: 0
  minTexelOffset: -8
  subgroupSize: 1
vulkan:
  api_version: "1.1"
  extensions: [VK_EXT_buffer_device_address, VK_KHR_16bit_storage, VK_KHR_8bit_storage,
    VK_KHR_device_group, VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3,
    VK_KHR_multiview, VK_KHR_relaxed_block_layout, VK_KHR_shader_draw_parameters,
    VK_KHR_shader_float_controls, VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers,
    VK_KHR_vulkan_memory_model]
  features: [bufferDeviceAddressEXT, fragmentStoresAndAtomics, imageCubeArray, multiview,
    sampleRateShading, scalarBlockLayout, shaderClipDistance, shaderCullDistance,
    shaderDrawParameters, shaderFloat16, shaderInt16, shaderInt64, shaderInt8,
    shaderSampledImageArrayDynamicIndexing, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageImageArrayDynamicIndexing, shaderStorageImageExtendedFormats,
    shaderStorageImageReadWithoutFormat, shaderUniformBufferArrayDynamicIndexing,
    storageBuffer16BitAccess, storageBuffer8BitAccess, storageInputOutput16, storagePushConstant16,
    storagePushConstant8, uniformAndStorageBuffer16BitAccess, uniformAndStorageBuffer8BitAccess,
    variablePointers, variablePointersStorageBuffer, vertexPipelineStoresAndAtomics,
    vulkanMemoryModel, vulkanMemoryModelAvailabilityVisibilityChains, vulkanMemoryModelDeviceScope]
  properties:
    denormBehaviorIndependence: 32_bit_only
    roundingModeIndependence: none
    shaderDenormFlushToZeroFloat16: false
    shaderDenormFlushToZeroFloat32: false
    shaderDenormFlushToZeroFloat64: false
    shaderDenormPreserveFloat16: true
    shaderDenormPreserveFloat32: false
    shaderDenormPreserveFloat64: true
    shaderRoundingModeRTEFloat16: false
    shaderRoundingModeRTEFloat32: false
    shaderRoundingModeRTEFloat64: false
    shaderRoundingModeRTZFloat16: true
    shaderRoundingModeRTZFloat32: true
    shaderRoundingModeRTZFloat64: true
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    shaderSignedZeroInfNanPreserveFloat64: true
    subgroupQuadOperationsInAllStages: false
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative]
    subgroupSupportedStages: [vertex, fragment, compute]
  formats:
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
