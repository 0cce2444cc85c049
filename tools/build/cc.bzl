"""C++ rules with the project's options, which a consumer's .bazelrc would not give."""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")

_COPTS = [
    "-std=c++20",
    "-Wall",
    "-Wextra",
    "-Wshadow",
    "-Wno-missing-field-initializers",
]

# One set of objects serves both the program and the shared library.
_SHAREABLE = ["-fPIC", "-fno-semantic-interposition"]

def _link_options():
    top = "/".join([".." for _ in native.package_name().split("/")])
    return [
        # The cache is keyed on the build's id.
        "-Wl,--build-id",
        # Where the library that links glslang is, among the outputs and among the runfiles.
        "-Wl,-rpath,$$ORIGIN/%s/spvfit/sources/bridge" % top,
    ]

# Tests and generators run for moments, so compiling them is what takes the time.
UNOPTIMIZED = ["-O0", "-U_FORTIFY_SOURCE"]

def spvfit_cc_library(name, copts = ["-O2"], **kwargs):
    cc_library(name = name, copts = _COPTS + _SHAREABLE + copts, linkstatic = True, **kwargs)

def spvfit_cc_binary(name, copts = ["-O2"], linkopts = [], **kwargs):
    cc_binary(name = name, copts = _COPTS + copts, linkopts = _link_options() + linkopts, **kwargs)

def spvfit_cc_plugin(name, **kwargs):
    """A shared library that nothing links, and that is loaded when it is first needed."""
    cc_binary(name = name, copts = _COPTS + ["-O2", "-fPIC", "-fvisibility=hidden"], linkshared = True, **kwargs)

def spvfit_cc_test(name, deps, **kwargs):
    cc_test(
        name = name,
        copts = _COPTS + UNOPTIMIZED,
        linkopts = _link_options(),
        deps = deps + ["@spvfit_deps//:gtest", "@spvfit_deps//:gtest_main"],
        **kwargs
    )

# A layer may depend on itself and on those before it.
_LAYERS = ["support", "analyzer", "profiles", "rules", "spvfit", "tools"]

def spvfit_cc_folder(
        name,
        deps = [],
        test_deps = [],
        test_data = [],
        generated_srcs = [],
        generated_hdrs = [],
        exclude = [],
        **kwargs):
    """A folder's one library, and a test of its *_test.cc files if it has any.

    Args:
      name: The folder's name.
      deps: The targets whose headers the library includes.
      test_deps: Those that only the tests include.
      test_data: The files that the tests read.
      generated_srcs: Generated files that only the folder's sources include.
      generated_hdrs: Generated headers.
      exclude: Sources that belong to another target, such as a generator.
      **kwargs: For the library.
    """
    layer = _LAYERS.index(native.package_name().split("/")[0])
    kwargs.setdefault("visibility", ["//%s:__subpackages__" % it for it in _LAYERS[layer:]])
    tests = native.glob(["*_test.cc"], allow_empty = True)
    spvfit_cc_library(
        name = name,
        srcs = native.glob(["*.cc"], exclude = tests + exclude, allow_empty = True) + generated_srcs,
        hdrs = native.glob(["*.h"], allow_empty = True) + generated_hdrs,
        textual_hdrs = native.glob(["*.inc"], allow_empty = True),
        deps = deps,
        **kwargs
    )
    if tests:
        spvfit_cc_test(
            name = name + "_test",
            srcs = tests,
            data = test_data,
            deps = [name] + deps + test_deps,
        )
