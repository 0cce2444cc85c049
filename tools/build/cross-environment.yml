# What `./dev cross` adds: a clang with the headers of Windows and macOS.
channels: [conda-forge]
dependencies:
  - zig=0.15.2
