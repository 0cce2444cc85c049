# A plain profile, which device.yaml extends.
version: "1.3"
capabilities: [Shader, Int16, Float64]
extensions: [SPV_KHR_8bit_storage]
