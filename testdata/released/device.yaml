# Uses every key that the first release read in a Vulkan profile. Never edit the files of this folder.
name: released-device
description: A device with one of everything
extends: parent.yaml
remove: [Float64]
version: "1.5"
capabilities: [Int64]
extensions: [SPV_KHR_shader_clock]
private_extensions: [SPV_ACME_secret]
vendor_id: 0x5143
device_id: 7
device_type: integrated_gpu
limits:
  maxComputeWorkGroupInvocations: 512
  maxComputeWorkGroupSize: [512, 256, 64]
  minTexelOffset: -32
vulkan:
  api_version: "1.1.128"
  extensions: [VK_KHR_cooperative_matrix, VK_NV_cooperative_vector]
  features: [cooperativeMatrix, cooperativeVector, shaderInt16]
  properties:
    denormBehaviorIndependence: 32_bit_only
    shaderDenormPreserveFloat16: true
    subgroupSupportedOperations: [basic, ballot]
    subgroupSupportedStages: [compute, VK_SHADER_STAGE_FRAGMENT_BIT]
  unknown: [shaderInt8, maxPushConstantsSize]
  cooperative_matrices:
    - {m: 16, n: 8, k: 32, a: sint8, b: uint8, c: sint32, result: sint32, scope: workgroup,
       saturating: true, flexible: true, workgroup_invocations: 128}
  cooperative_vectors:
    - {input: float16, input_interpretation: float8_e4m3, matrix_interpretation: float8_e5m2,
       bias_interpretation: float16, result: float32, transpose: true}
