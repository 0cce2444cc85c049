# Uses every key that the first release read in an OpenCL profile.
name: released-accelerator
limits:
  CL_DEVICE_MAX_WORK_ITEM_SIZES: [512, 256, 64]
  CL_DEVICE_MAX_WORK_GROUP_SIZE: 512
  CL_DEVICE_LOCAL_MEM_SIZE: 65536
  CL_DEVICE_MAX_PARAMETER_SIZE: 2048
  CL_DEVICE_SUB_GROUP_SIZES_INTEL: [8, 16]
opencl:
  api_version: "3.0"
  address_bits: 64
  profile: embedded
  il_versions: ["1.0", "1.2"]
  extensions: [cl_khr_fp16]
  features: [__opencl_c_images]
  unknown: [CL_DEVICE_MAX_CONSTANT_ARGS, __opencl_c_fp64]
