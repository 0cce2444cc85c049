# Made by `./dev profiles` from vulkan.gpuinfo.org report 6976 (CC BY 4.0).
name: intel-hd-620
description: "Intel(R) HD Graphics 620, with a driver for Vulkan 1.1"
vendor_id: 32902
device_id: 22806
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 8
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [65536, 65536, 65536]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize: [1024, 1024, 64]
  maxCullDistances: 8
  maxDescriptorSetInlineUniformBlocks: 4
  maxDescriptorSetInputAttachments: 8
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
  maxFragmentCombinedOutputResources: 16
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
  maxMultiviewViewCount: 16
  maxPerSetDescriptors: 6160
  maxPerStageDescriptorInlineUniformBlocks: 4
  maxPerStageDescriptorInputAttachments: 8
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
  maxStorageBufferRange: 134217728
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
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 32
  maxVertexOutputComponents: 128
  maxViewports: 16
  minTexelGatherOffset: -32
  minTexelOffset: -8
  subgroupSize: 32
vulkan:
  api_version: "1.1"
  extensions: [VK_EXT_buffer_device_address, VK_EXT_conservative_rasterization,
    VK_EXT_descriptor_indexing, VK_EXT_fragment_shader_interlock, VK_EXT_inline_uniform_block,
    VK_EXT_post_depth_coverage, VK_EXT_shader_stencil_export, VK_EXT_shader_subgroup_ballot,
    VK_EXT_shader_subgroup_vote, VK_EXT_shader_viewport_index_layer, VK_KHR_16bit_storage,
    VK_KHR_8bit_storage, VK_KHR_device_group, VK_KHR_maintenance1, VK_KHR_maintenance2,
    VK_KHR_maintenance3, VK_KHR_multiview, VK_KHR_relaxed_block_layout,
    VK_KHR_shader_draw_parameters, VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers,
    VK_KHR_vulkan_memory_model]
  features: [bufferDeviceAddressEXT, bufferDeviceAddressMultiDeviceEXT,
    descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, dualSrcBlend, fragmentShaderPixelInterlock,
    fragmentShaderSampleInterlock, fragmentStoresAndAtomics, geometryShader, imageCubeArray,
    inlineUniformBlock, multiViewport, multiview, multiviewGeometryShader,
    multiviewTessellationShader, runtimeDescriptorArray, sampleRateShading, shaderClipDistance,
    shaderCullDistance, shaderDrawParameters, shaderFloat16, shaderFloat64,
    shaderImageGatherExtended, shaderInputAttachmentArrayDynamicIndexing, shaderInt16, shaderInt64,
    shaderInt8, shaderResourceResidency, shaderSampledImageArrayDynamicIndexing,
    shaderSampledImageArrayNonUniformIndexing, shaderStorageBufferArrayDynamicIndexing,
    shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageExtendedFormats, shaderStorageImageMultisample,
    shaderStorageImageWriteWithoutFormat, shaderStorageTexelBufferArrayDynamicIndexing,
    shaderTessellationAndGeometryPointSize, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayDynamicIndexing, shaderUniformTexelBufferArrayNonUniformIndexing,
    storageBuffer16BitAccess, storageBuffer8BitAccess, storageInputOutput16, storagePushConstant16,
    storagePushConstant8, tessellationShader, uniformAndStorageBuffer16BitAccess,
    uniformAndStorageBuffer8BitAccess, variablePointers, variablePointersStorageBuffer,
    vertexPipelineStoresAndAtomics, vulkanMemoryModel,
    vulkanMemoryModelAvailabilityVisibilityChains, vulkanMemoryModelDeviceScope]
  properties:
    conservativeRasterizationPostDepthCoverage: false
    fullyCoveredFragmentShaderInputVariable: true
    quadDivergentImplicitLod: true
    subgroupQuadOperationsInAllStages: true
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative,
      clustered, quad]
    subgroupSupportedStages: [vertex, tessellation_control, tessellation_evaluation, geometry,
      fragment, compute, task, mesh, raygen, any_hit, closest_hit, miss, intersection, callable,
      subpass_shading, reserved_15, reserved_16, cluster_culling]
  unknown: [scalarBlockLayout, uniformBufferStandardLayout]
  formats:
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32, r16g16b16a16_snorm,
      r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint, r16g16_snorm, r16g16_uint, r16g16_unorm,
      r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm, r8g8_sint, r8g8_snorm, r8g8_uint,
      r8g8_unorm, r8_sint, r8_uint]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
