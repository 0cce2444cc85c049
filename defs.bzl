"""spvfit's public Bazel API. docs/bazel.md is its manual."""

load("//tools/bazel:repositories.bzl", _spvfit_repositories = "spvfit_repositories")
load("//tools/bazel:test.bzl", _spvfit_test = "spvfit_test")
load("//tools/bazel:toolchain.bzl", _spvfit_toolchain = "spvfit_toolchain")

spvfit_repositories = _spvfit_repositories
spvfit_test = _spvfit_test
spvfit_toolchain = _spvfit_toolchain
