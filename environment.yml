# What building and testing need. `./dev` installs it on first use.
channels: [conda-forge]
dependencies:
  - bazel=7.7.1
  - gxx=14
  - spirv-tools=2026.2
  - spirv-headers=1.4.350.0
  - libvulkan-headers=1.4.341.0
  - libabseil=20260107.1
  - yaml-cpp=0.8.0
  - gtest=1.17.0
  - gmock=1.17.0
  - benchmark=1.9.5
  - cli11=2.7.2
  - mimalloc=3.4.1
  - nlohmann_json=3.12.0
  - pugixml=1.15
  - glslang=16.6.0
  - cereal=1.3.2
  # Later builds load ICU, which adds 39 MB to a package and a millisecond or two to each start.
  - libsqlite=3.50.4
  - reproc-cpp=14.2.8.post0
  - utfcpp=4.09
  - xxhash=0.8.3
  - libboost-headers=1.91.0
