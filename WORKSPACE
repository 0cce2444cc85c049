workspace(name = "spvfit")

load("//:defs.bzl", "spvfit_repositories")

spvfit_repositories()

register_toolchains("//:source_toolchain")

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
