# Made by `./dev profiles` from Khronos Vulkan-Profiles (Apache-2.0).
name: roadmap-2026
description: Khronos Vulkan Roadmap 2026
limits:
  maxBoundDescriptorSets: 7
  maxColorAttachments: 8
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupInvocations: 256
  maxComputeWorkGroupSize: [256, 256, 64]
  maxDescriptorSetInlineUniformBlocks: 4
  maxDescriptorSetInputAttachments: 8
  maxDescriptorSetSampledImages: 1800
  maxDescriptorSetSamplers: 576
  maxDescriptorSetStorageBuffers: 1800
  maxDescriptorSetStorageImages: 144
  maxDescriptorSetUniformBuffers: 1800
  maxDescriptorSetUpdateAfterBindInlineUniformBlocks: 4
  maxDescriptorSetUpdateAfterBindInputAttachments: 7
  maxDescriptorSetUpdateAfterBindSampledImages: 500000
  maxDescriptorSetUpdateAfterBindSamplers: 500000
  maxDescriptorSetUpdateAfterBindStorageBuffers: 500000
  maxDescriptorSetUpdateAfterBindStorageImages: 500000
  maxDescriptorSetUpdateAfterBindUniformBuffers: 72
  maxFragmentCombinedOutputResources: 16
  maxFragmentInputComponents: 112
  maxFragmentOutputAttachments: 8
  maxGeometryOutputComponents: 128
  maxInlineUniformBlockSize: 256
  maxInlineUniformTotalSize: 256
  maxMultiviewViewCount: 6
  maxPerStageDescriptorInlineUniformBlocks: 4
  maxPerStageDescriptorInputAttachments: 8
  maxPerStageDescriptorSampledImages: 200
  maxPerStageDescriptorSamplers: 64
  maxPerStageDescriptorStorageBuffers: 200
  maxPerStageDescriptorStorageImages: 16
  maxPerStageDescriptorUniformBuffers: 200
  maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks: 4
  maxPerStageDescriptorUpdateAfterBindInputAttachments: 7
  maxPerStageDescriptorUpdateAfterBindSampledImages: 500000
  maxPerStageDescriptorUpdateAfterBindSamplers: 500000
  maxPerStageDescriptorUpdateAfterBindStorageBuffers: 500000
  maxPerStageDescriptorUpdateAfterBindStorageImages: 500000
  maxPerStageDescriptorUpdateAfterBindUniformBuffers: 12
  maxPerStageResources: 200
  maxPerStageUpdateAfterBindResources: 500000
  maxTessellationControlPerVertexInputComponents: 128
  maxTessellationControlPerVertexOutputComponents: 128
  maxTessellationControlTotalOutputComponents: 4096
  maxTessellationEvaluationInputComponents: 128
  maxTessellationEvaluationOutputComponents: 128
  maxUniformBufferRange: 65536
  maxVertexOutputComponents: 124
vulkan:
  api_version: "1.4"
  extensions: [VK_KHR_compute_shader_derivatives, VK_KHR_cooperative_matrix,
    VK_KHR_fragment_shading_rate, VK_KHR_maintenance5, VK_KHR_maintenance7, VK_KHR_maintenance8,
    VK_KHR_maintenance9, VK_KHR_shader_clock, VK_KHR_shader_expect_assume,
    VK_KHR_shader_float_controls2, VK_KHR_shader_maximal_reconvergence, VK_KHR_shader_quad_control,
    VK_KHR_shader_subgroup_rotate, VK_KHR_shader_subgroup_uniform_control_flow,
    VK_KHR_shader_untyped_pointers, VK_KHR_workgroup_memory_explicit_layout]
  features: [bufferDeviceAddress, computeDerivativeGroupLinear, computeFullSubgroups,
    cooperativeMatrix, descriptorBindingInlineUniformBlockUpdateAfterBind,
    descriptorBindingPartiallyBound, descriptorBindingSampledImageUpdateAfterBind,
    descriptorBindingStorageBufferUpdateAfterBind, descriptorBindingStorageImageUpdateAfterBind,
    descriptorBindingStorageTexelBufferUpdateAfterBind,
    descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending,
    descriptorBindingVariableDescriptorCount, descriptorIndexing, dynamicRendering,
    dynamicRenderingLocalRead, fragmentStoresAndAtomics, imageCubeArray, inlineUniformBlock,
    maintenance4, maintenance5, maintenance7, maintenance8, maintenance9, multiview,
    pipelineFragmentShadingRate, runtimeDescriptorArray, sampleRateShading, scalarBlockLayout,
    shaderDemoteToHelperInvocation, shaderDrawParameters, shaderExpectAssume, shaderFloat16,
    shaderFloatControls2, shaderImageGatherExtended, shaderInt16, shaderInt8,
    shaderIntegerDotProduct, shaderMaximalReconvergence, shaderQuadControl,
    shaderSampledImageArrayDynamicIndexing, shaderSampledImageArrayNonUniformIndexing,
    shaderStorageBufferArrayDynamicIndexing, shaderStorageBufferArrayNonUniformIndexing,
    shaderStorageImageArrayDynamicIndexing, shaderStorageImageArrayNonUniformIndexing,
    shaderStorageImageExtendedFormats, shaderStorageTexelBufferArrayDynamicIndexing,
    shaderStorageTexelBufferArrayNonUniformIndexing, shaderSubgroupClock,
    shaderSubgroupExtendedTypes, shaderSubgroupRotate, shaderSubgroupUniformControlFlow,
    shaderTerminateInvocation, shaderUniformBufferArrayDynamicIndexing,
    shaderUniformBufferArrayNonUniformIndexing, shaderUniformTexelBufferArrayDynamicIndexing,
    shaderUniformTexelBufferArrayNonUniformIndexing, shaderUntypedPointers,
    shaderZeroInitializeWorkgroupMemory, storageBuffer16BitAccess, storageBuffer8BitAccess,
    subgroupBroadcastDynamicId, subgroupSizeControl, uniformBufferStandardLayout, vulkanMemoryModel,
    vulkanMemoryModelDeviceScope, workgroupMemoryExplicitLayout]
  properties:
    shaderRoundingModeRTEFloat16: true
    shaderRoundingModeRTEFloat32: true
    shaderSignedZeroInfNanPreserveFloat16: true
    shaderSignedZeroInfNanPreserveFloat32: true
    subgroupSupportedOperations: [basic, vote, arithmetic, ballot, shuffle, shuffle_relative, quad]
    subgroupSupportedStages: [fragment, compute]
