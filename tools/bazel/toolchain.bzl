"""Says which program spvfit_test runs."""

TOOLCHAIN_TYPE = Label("//:toolchain_type")

def _spvfit_toolchain(ctx):
    program = ctx.executable.program
    runfiles = ctx.runfiles([program]).merge(ctx.attr.program[DefaultInfo].default_runfiles)
    return [platform_common.ToolchainInfo(program = program, runfiles = runfiles)]

spvfit_toolchain = rule(
    implementation = _spvfit_toolchain,
    doc = "Wraps a program for a `toolchain` of the type `@spvfit//:toolchain_type`.",
    attrs = {
        # It runs inside tests, never in a build action, so it is built for the target platform.
        "program": attr.label(mandatory = True, allow_files = True, executable = True, cfg = "target"),
    },
)
