name: opencl-1.2
description: What every full-profile OpenCL 1.2 device with cl_khr_il_program offers, from Khronos's OpenCL SPIR-V Environment Specification
opencl:
  api_version: "1.2"
  il_versions: ["1.0"]
