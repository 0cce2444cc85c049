# Made by `./dev profiles` from Khronos Vulkan-Profiles (Apache-2.0).
name: desktop-baseline-2022
description: LunarG Desktop Baseline 2022
limits:
  maxBoundDescriptorSets: 8
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkgroupSubgroups: 16
  maxCullDistances: 0
  maxDescriptorSetInlineUniformBlocks: 4
  maxDescriptorSetInputAttachments: 7
  maxDescriptorSetSampledImages: 640
  maxDescriptorSetSamplers: 80
  maxDescriptorSetStorageBuffers: 155
  maxDescriptorSetStorageImages: 40
  maxDescriptorSetUniformBuffers: 90
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 4
  maxDescriptorSetUpdateAfterBindInputAttachments: 256
  maxDescriptorSetUpdateAfterBindSampledImages: 640
  maxDescriptorSetUpdateAfterBindSamplers: 80
  maxDescriptorSetUpdateAfterBindStorageBuffers: 155
  maxDescriptorSetUpdateAfterBindStorageImages: 40
  maxDescriptorSetUpdateAfterBindUniformBuffers: 90
  maxFragmentCombinedOutputResources: 8
  maxFragmentDualSrcAttachments: 1
  maxFragmentInputComponents: 116
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 1024
  maxGeometryInputComponents: 0
  maxGeometryOutputComponents: 0
  maxGeometryOutputVertices: 0
  maxGeometryShaderInvocations: 0
  maxGeometryTotalOutputComponents: 0
  maxInlineUniformBlockSize: 256
  maxMultiviewViewCount: 6
  maxPerSetDescriptors: 700
  maxPerStageDescriptorInlineUniformBlocks: 4
  maxPerStageDescriptorInputAttachments: 7
  maxPerStageDescriptorSampledImages: 128
  maxPerStageDescriptorSamplers: 16
  maxPerStageDescriptorStorageBuffers: 31
  maxPerStageDescriptorStorageImages: 8
  maxPerStageDescriptorUniformBuffers: 15
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 4
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 64
  maxPerStageDescriptorUpdateAfterBindSampledImages: 128
  maxPerStageDescriptorUpdateAfterBindSamplers: 16
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 31
  maxPerStageDescriptorUpdateAfterBindStorageImages: 8
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 15
  maxPerStageResources: 159
  maxPerStageUpdateAfterBindResources: 159
  maxPushConstantsSize: 128
  maxSampleMaskWords: 1
  maxStorageBufferRange: 1073741820
  maxSubgroupSize: 1
  maxTessellationControlPerPatchOutputComponents: 120
  maxTessellationControlPerVertexInputComponents: 124
  maxTessellationControlPerVertexOutputComponents: 124
  maxTessellationControlTotalOutputComponents: 2048
  maxTessellationEvaluationInputComponents: 124
  maxTessellationEvaluationOutputComponents: 124
  maxTessellationGenerationLevel: 64
  maxTessellationPatchSize: 32
  maxTexelGatherOffset: 7
  maxTexelOffset: 7
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 28
  maxVertexOutputComponents: 124
  maxViewports: 16
  minSubgroupSize: 64
  minTexelGatherOffset: -8
  minTexelOffset: -8
vulkan:
  api_version: "1.1"
  extensions: [VK_EXT_descriptor_indexing, VK_EXT_inline_uniform_block,
    VK_EXT_subgroup_size_control, VK_KHR_16bit_storage, VK_KHR_8bit_storage, VK_KHR_device_group,
    VK_KHR_maintenance1, VK_KHR_maintenance2, VK_KHR_maintenance3, VK_KHR_multiview,
    VK_KHR_relaxed_block_layout, VK_KHR_shader_draw_parameters, VK_KHR_storage_buffer_storage_class,
    VK_KHR_variable_pointers]
  features: [descriptorBindingInlineUniformBlockUpdateAfterBind, descriptorBindingPartiallyBound,
    descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind,
    descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, dualSrcBlend, fragmentStoresAndAtomics,
    imageCubeArray, inlineUniformBlock, multiViewport, multiview, runtimeDescriptorArray,
    sampleRateShading, scalarBlockLayout, shaderClipDistance, shaderImageGatherExtended, shaderInt8,
    shaderSampledImageArrayDynamicIndexing, shaderSampledImageArrayNonUniformIndexing,
    shaderStorageBufferArrayDynamicIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderStorageImageExtendedFormats, shaderStorageImageWriteWithoutFormat,
    shaderStorageTexelBufferArrayDynamicIndexing, shaderTessellationAndGeometryPointSize,
    shaderUniformBufferArrayDynamicIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, storageBuffer16BitAccess,
    storageBuffer8BitAccess, tessellationShader, uniformAndStorageBuffer16BitAccess,
    uniformAndStorageBuffer8BitAccess, uniformBufferStandardLayout, variablePointers,
    variablePointersStorageBuffer, vertexPipelineStoresAndAtomics]
  properties:
    quadDivergentImplicitLod: false
    requiredSubgroupSizeStages: []
  formats:
    storage_texel_buffer: [a2b10g10r10_uint_pack32, a2b10g10r10_unorm_pack32, r16g16b16a16_snorm,
      r16g16b16a16_unorm, r16g16_sfloat, r16g16_sint, r16g16_snorm, r16g16_uint, r16g16_unorm,
      r16_sfloat, r16_sint, r16_snorm, r16_uint, r16_unorm, r8g8_sint, r8g8_snorm, r8g8_uint,
      r8g8_unorm, r8_sint, r8_uint]
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
