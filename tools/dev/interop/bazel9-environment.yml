# The newest Bazel, which cannot share a prefix with the one that builds spvfit.
channels: [conda-forge]
dependencies:
  - bazel=9.0.0
