# What `./dev lint` and `./dev sanitize` add. Kept apart so that a first run stays small.
channels: [conda-forge]
dependencies:
  - clangxx=22.1.0
  - clang-tools=22.1.0
  - compiler-rt=22.1.0
  - libgcc-devel_linux-64=14
  - libstdcxx-devel_linux-64=14
  - buildifier=8.5.1
  - shellcheck=0.11.0
