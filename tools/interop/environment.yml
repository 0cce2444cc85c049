# What `./dev interop` adds: the programs that read what spvfit writes.
channels: [conda-forge]
dependencies:
