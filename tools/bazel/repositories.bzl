"""The repositories behind the two toolchains. Bazel reads only that of the chosen one."""

load("//tools/build:prefix.bzl", "prefix_repository")

def _installed_repository(ctx):
    named = ctx.os.environ.get("SPVFIT_PROGRAM")
    if named and not (named.startswith("/") and ctx.path(named).exists):
        fail("SPVFIT_PROGRAM must be the absolute path of an installed spvfit, but is '%s'." % named)
    program = named or ctx.which("spvfit")
    if not program:
        fail("spvfit is not on PATH. Install it, or pass --repo_env=SPVFIT_PROGRAM=/path/to/spvfit.")

    # Through a link the program still finds its libraries, and Bazel notices an upgrade.
    ctx.symlink(program, "spvfit")
    ctx.file("BUILD.bazel", 'exports_files(["spvfit"])\n')

installed_repository = repository_rule(
    implementation = _installed_repository,
    environ = ["PATH", "SPVFIT_PROGRAM"],
    local = True,
)

# buildifier: disable=unnamed-macro
def spvfit_repositories():
    """Declares in a WORKSPACE what MODULE.bazel declares under Bzlmod."""
    prefix_repository(name = "spvfit_deps")
    installed_repository(name = "spvfit_installed")
