# What `./dev oracle` adds.
channels: [conda-forge]
dependencies:
  - vulkan-validation-layers=1.4.341
  - libvulkan-headers=1.4.341.0
  - libvulkan-loader
  - vulkan-tools
  - mesa-lavapipe=26
