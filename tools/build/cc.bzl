"""C++ rules with the project's options, which a consumer's .bazelrc would not give."""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")

_COPTS = [
    "-std=c++20",
    "-Wall",
    "-Wextra",
    "-Wshadow",
    "-Wno-missing-field-initializers",
]

# Tests and generators run for moments, so compiling them is what takes the time.
UNOPTIMIZED = ["-O0", "-U_FORTIFY_SOURCE"]

def spvfit_cc_library(name, copts = ["-O2"], **kwargs):
    cc_library(name = name, copts = _COPTS + copts, linkstatic = True, **kwargs)

def spvfit_cc_binary(name, copts = ["-O2"], **kwargs):
    cc_binary(name = name, copts = _COPTS + copts, **kwargs)

def spvfit_cc_test(name, deps, **kwargs):
    cc_test(
        name = name,
        copts = _COPTS + UNOPTIMIZED,
        deps = deps + ["@spvfit_deps//:gtest", "@spvfit_deps//:gtest_main"],
        **kwargs
    )
