# Made by `./dev profiles` from vulkan.gpuinfo.org report 1726 (CC BY 4.0).
name: mali-t880
description: Mali-T880 on Android
vendor_id: 5045
device_id: 142614528
device_type: integrated_gpu
limits:
  maxBoundDescriptorSets: 4
  maxClipDistances: 0
  maxColorAttachments: 4
  maxCombinedClipAndCullDistances: 0
  maxComputeSharedMemorySize: 32768
  maxComputeWorkGroupCount: [65536, 65536, 65536]
  maxComputeWorkGroupInvocations: 384
  maxComputeWorkGroupSize: [384, 384, 384]
  maxCullDistances: 0
  maxDescriptorSetInputAttachments: 4
  maxDescriptorSetSampledImages: 96
  maxDescriptorSetSamplers: 768
  maxDescriptorSetStorageBuffers: 24
  maxDescriptorSetStorageImages: 24
  maxDescriptorSetUniformBuffers: 72
  maxFragmentCombinedOutputResources: 12
  maxFragmentDualSrcAttachments: 0
  maxFragmentInputComponents: 128
  maxFragmentOutputAttachments: 4
  maxFramebufferLayers: 256
  maxGeometryInputComponents: 0
  maxGeometryOutputComponents: 0
  maxGeometryOutputVertices: 0
  maxGeometryShaderInvocations: 0
  maxGeometryTotalOutputComponents: 0
  maxPerStageDescriptorInputAttachments: 4
  maxPerStageDescriptorSampledImages: 16
  maxPerStageDescriptorSamplers: 128
  maxPerStageDescriptorStorageBuffers: 4
  maxPerStageDescriptorStorageImages: 4
  maxPerStageDescriptorUniformBuffers: 12
  maxPerStageResources: 44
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
  maxTexelGatherOffset: 7
  maxTexelOffset: 7
  maxUniformBufferRange: 16384
  maxVertexInputAttributes: 16
  maxVertexOutputComponents: 128
  maxViewports: 1
  minTexelGatherOffset: -8
  minTexelOffset: -8
vulkan:
  api_version: "1.0"
  features: [fragmentStoresAndAtomics, shaderInt16, shaderSampledImageArrayDynamicIndexing,
    shaderStorageBufferArrayDynamicIndexing, shaderStorageImageArrayDynamicIndexing,
    shaderUniformBufferArrayDynamicIndexing]
  formats:
    uniform_texel_buffer: [r16g16b16a16_snorm, r16g16b16a16_unorm, r16g16_snorm, r16g16_unorm,
      r16_snorm, r16_unorm]
