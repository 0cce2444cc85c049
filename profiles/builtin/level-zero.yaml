name: level-zero
description: What every Level Zero device that takes SPIR-V 1.2 offers, from oneAPI's SPIR-V Programming Guide
opencl:
  api_version: "level-zero"
  il_versions: ["1.0", "1.1", "1.2"]
