description: SPIR-V 1.0 shaders with no optional capability, and the default limits
version: "1.0"
capabilities: [Shader]
