"""Makes the libraries of an installation prefix, such as a conda environment, into Bazel targets."""

_ABSEIL = ["absl_" + name for name in [
    "city",
    "cord",
    "hash",
    "hashtablez_sampler",
    "int128",
    "raw_hash_set",
    "raw_logging_internal",
    "spinlock_wait",
    "status",
    "statusor",
    "str_format_internal",
    "strings",
    "throw_delegate",
]]

# Target name: (folders and files under include/, shared libraries under lib/).
_LIBRARIES = {
    "abseil": (["absl"], _ABSEIL),
    "benchmark": (["benchmark"], ["benchmark"]),
    "cereal": (["cereal"], []),
    "cli11": (["CLI"], []),
    "glslang": (["glslang"], []),
    # Only //spvfit/sources/bridge links these.
    "glslang_libraries": ([], ["glslang", "glslang-default-resource-limits"]),
    "gtest": (["gtest", "gmock"], ["gmock", "gtest"]),
    "gtest_main": ([], ["gtest_main"]),
    "json": (["nlohmann"], []),
    "mimalloc": (["mimalloc.h", "mimalloc-new-delete.h"], ["mimalloc"]),
    "pugixml": (["pugixml.hpp", "pugiconfig.hpp"], ["pugixml"]),
    "pfr": (["boost/pfr.hpp", "boost/pfr"], []),
    "reproc": (["reproc", "reproc++"], ["reproc++", "reproc"]),
    "spirv_headers": (["spirv"], []),
    "spirv_tools": (["spirv-tools"], ["SPIRV-Tools"]),
    "sqlite": (["sqlite3.h"], ["sqlite3"]),
    "utfcpp": (["utf8.h", "utf8"], []),
    "xxhash": (["xxhash.h"], []),
    "yaml_cpp": (["yaml-cpp"], ["yaml-cpp"]),
}

_HEAD = """
load("@rules_cc//cc:defs.bzl", "cc_library")
package(default_visibility = ["//visibility:public"])
exports_files(glob(["registry/*", "bin/*"]) + ["include/spirv/unified1/spirv.core.grammar.json"])
filegroup(name = "extended_grammars", srcs = glob(["include/spirv/unified1/extinst.*.grammar.json"]))
"""

_LIBRARY = """
cc_library(
    name = "{name}",
    hdrs = glob({patterns}, exclude = ["**/*.json"], allow_empty = True),
    includes = ["include"],
    linkopts = {linkopts},
)
"""

def _link_options(prefix, libraries):
    if not libraries:
        return []

    # Each shared library that is loaded for nothing slows the program's start.
    flags = ["--push-state", "--as-needed"] + ["-l" + name for name in libraries] + ["--pop-state"]
    return ["-L%s/lib" % prefix, "-Wl,-rpath,%s/lib" % prefix, "-Wl," + ",".join(flags)]

def _prefix_repository(ctx):
    prefix = ctx.os.environ.get("SPVFIT_PREFIX") or ctx.os.environ.get("CONDA_PREFIX")
    if not prefix:
        fail("Set SPVFIT_PREFIX to an environment made from spvfit's environment.yml.")
    ctx.symlink(prefix + "/share/vulkan/registry", "registry")
    ctx.symlink(prefix + "/bin/glslang", "bin/glslang")
    build = _HEAD
    for name, (headers, libraries) in _LIBRARIES.items():
        for header in headers:
            ctx.symlink("%s/include/%s" % (prefix, header), "include/" + header)
        build += _LIBRARY.format(
            name = name,
            patterns = ["include/" + path + ("" if "." in path else "/**") for path in headers],
            linkopts = _link_options(prefix, libraries),
        )
    ctx.file("BUILD.bazel", build)

prefix_repository = repository_rule(
    implementation = _prefix_repository,
    environ = ["SPVFIT_PREFIX", "CONDA_PREFIX"],
)
