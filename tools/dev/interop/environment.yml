# What `./dev interop` adds: the programs that read what spvfit writes.
channels: [conda-forge]
dependencies:
  - check-jsonschema=0.35.0
  - nodejs=26.10.0
  - pre-commit=4.7.0
  - mlir=21.1.8
  - shaderc=2026.3
  - nvim=0.12.2
