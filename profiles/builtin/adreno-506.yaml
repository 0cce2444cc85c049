# Made by `./dev profiles` from vulkan.gpuinfo.org report 14651 (CC BY 4.0).
name: adreno-506
description: Adreno (TM) 506 on Android
vendor_id: 20803
device_id: 83887616
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 4
  maxClipDistances: 8
  maxColorAttachments: 8
  maxCombinedClipAndCullDistances: 8
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [65535, 65535, 65535]
  maxComputeWorkGroupInvocations: 512
  maxComputeWorkGroupSize: [1024, 1024, 64]
  maxCullDistances: 8
  maxDescriptorSetInputAttachments: 8
  maxDescriptorSetSampledImages: 768
  maxDescriptorSetSamplers: 96
  maxDescriptorSetStorageBuffers: 24
  maxDescriptorSetStorageImages: 24
  maxDescriptorSetUniformBuffers: 84
  maxFragmentCombinedOutputResources: 72
  maxFragmentDualSrcAttachments: 0
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 8
  maxFramebufferLayers: 2048
  maxGeometryInputComponents: 0
  maxGeometryOutputComponents: 0
  maxGeometryOutputVertices: 0
  maxGeometryShaderInvocations: 0
  maxGeometryTotalOutputComponents: 0
  maxPerStageDescriptorInputAttachments: 8
  maxPerStageDescriptorSampledImages: 128
  maxPerStageDescriptorSamplers: 16
  maxPerStageDescriptorStorageBuffers: 24
  maxPerStageDescriptorStorageImages: 4
  maxPerStageDescriptorUniformBuffers: 14
  maxPerStageResources: 158
  maxPushConstantsSize: 128
  maxSampleMaskWords: 1
  maxStorageBufferRange: 2147483647
  maxTessellationControlPerPatchOutputComponents: 0
  maxTessellationControlPerVertexInputComponents: 0
  maxTessellationControlPerVertexOutputComponents: 0
  maxTessellationControlTotalOutputComponents: 0
  maxTessellationEvaluationInputComponents: 0
  maxTessellationEvaluationOutputComponents: 0
  maxTessellationGenerationLevel: 0
  maxTessellationPatchSize: 0
  maxTexelGatherOffset: 31
  maxTexelOffset: 7
  maxUniformBufferRange: 65536
  maxVertexInputAttributes: 32
  maxVertexOutputComponents: 128
  maxViewports: 1
  minTexelGatherOffset: -32
  minTexelOffset: -8
vulkan:
  api_version: "1.0"
  extensions: [VK_KHR_maintenance1, VK_KHR_relaxed_block_layout, VK_KHR_shader_draw_parameters,
    VK_KHR_storage_buffer_storage_class, VK_KHR_variable_pointers]
  features: [fragmentStoresAndAtomics, imageCubeArray, sampleRateShading, shaderClipDistance,
    shaderCullDistance, shaderImageGatherExtended, shaderSampledImageArrayDynamicIndexing,
    shaderStorageImageWriteWithoutFormat, shaderUniformBufferArrayDynamicIndexing, variablePointers,
    variablePointersStorageBuffer]
