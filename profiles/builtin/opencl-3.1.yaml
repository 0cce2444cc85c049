name: opencl-3.1
description: What every full-profile OpenCL 3.1 device offers, from Khronos's OpenCL SPIR-V Environment Specification
opencl:
  api_version: "3.1"
  il_versions: ["1.0", "1.1", "1.2", "1.3", "1.4"]
