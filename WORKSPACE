workspace(name = "spvfit")

load("//tools/build:prefix.bzl", "prefix_repository")

prefix_repository(name = "spvfit_deps")

# Bazel would download these three; the stand-ins forward to its native rules.
[
    local_repository(
        name = name,
        path = "tools/build/offline/" + name,
    )
    for name in [
        "bazel_skylib",
        "rules_cc",
        "rules_python",
    ]
]
