name: opencl-3.0
description: What every full-profile OpenCL 3.0 device that takes SPIR-V 1.2 offers, from Khronos's OpenCL SPIR-V Environment Specification
opencl:
  api_version: "3.0"
  il_versions: ["1.0", "1.1", "1.2"]
