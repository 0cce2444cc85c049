name: opencl-2.1
description: What every full-profile OpenCL 2.1 device offers, from Khronos's OpenCL SPIR-V Environment Specification
opencl:
  api_version: "2.1"
  il_versions: ["1.0"]
