name: opencl-2.2
description: What every full-profile OpenCL 2.2 device offers, from Khronos's OpenCL SPIR-V Environment Specification
opencl:
  api_version: "2.2"
  il_versions: ["1.0", "1.1", "1.2"]
