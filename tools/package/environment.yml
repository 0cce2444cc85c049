# What `./dev package` and `./dev install` add.
channels: [conda-forge]
dependencies:
  - patchelf=0.19.2
  - rattler-build=0.63.0
