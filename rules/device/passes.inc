// The device passes, one line each. Each is defined in the file of its name.
SPVFIT_DEVICE_PASS(kWorkgroupSize)
SPVFIT_DEVICE_PASS(kSharedMemory)
