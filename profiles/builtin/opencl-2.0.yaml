name: opencl-2.0
description: What every full-profile OpenCL 2.0 device with cl_khr_il_program offers, from Khronos's OpenCL SPIR-V Environment Specification
opencl:
  api_version: "2.0"
  il_versions: ["1.0"]
