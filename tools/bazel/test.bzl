"""spvfit_test, and the target that updates its lock file.

Both name every file by its place in the runfiles, where a generated file sits beside the sources
of its package. So reports, waivers and lock keys are the same in every build configuration.
"""

load(":toolchain.bzl", "TOOLCHAIN_TYPE")

def _quoted(text):
    return "'%s'" % text.replace("'", "'\\''")

def _module_path(file):
    """A line of a list of modules, in which "-" would mean standard input."""
    path = file.short_path
    if "\n" in path or "\r" in path:
        fail("the name of %r holds a line break" % path)
    return "./-" if path == "-" else path

def _package_path(ctx, path):
    """The place in the runfiles of a path from the test's package."""
    repository = "../" + ctx.label.workspace_name if ctx.label.workspace_name else "."
    return "/".join([part for part in (repository, ctx.label.package, path) if part])

def _module_arguments(ctx, listing):
    """What `check` and `lock` must agree on."""
    arguments = ["--config", ctx.file.config.short_path] if ctx.file.config else ["--isolated"]
    arguments += ["--spec=%s=%s" % setting for setting in ctx.attr.specs.items()]
    arguments += ["--include=" + _package_path(ctx, directory) for directory in ctx.attr.includes]
    arguments += ["--define=" + define for define in ctx.attr.defines]
    if ctx.attr.entry_point:
        arguments.append("--entry-point=" + ctx.attr.entry_point)
    if ctx.attr.embedded:
        arguments.append("--embedded")
    return arguments + ["@" + listing.short_path]

def _launcher(ctx, arguments, files):
    """Makes an executable that runs `_script PROGRAM ARGUMENTS... MODULE_ARGUMENTS...`."""
    if not ctx.files.srcs:
        fail("there is no module to check", attr = "srcs")
    listing = ctx.actions.declare_file(ctx.label.name + ".modules")
    ctx.actions.write(listing, "".join([_module_path(file) + "\n" for file in ctx.files.srcs]))

    toolchain = ctx.toolchains[TOOLCHAIN_TYPE]
    command = ["./" + file.short_path for file in (ctx.file._script, toolchain.program)]
    command += arguments + _module_arguments(ctx, listing)
    launcher = ctx.actions.declare_file(ctx.label.name + ".sh")
    ctx.actions.write(
        launcher,
        '#!/bin/sh\nexec /bin/sh %s "$@"\n' % " ".join([_quoted(word) for word in command]),
        is_executable = True,
    )
    inputs = ctx.files.srcs + ctx.files.hdrs + ctx.files.config
    runfiles = ctx.runfiles([ctx.file._script, listing] + inputs + files)
    return [DefaultInfo(executable = launcher, runfiles = runfiles.merge(toolchain.runfiles))]

def _check(ctx):
    # With "./", a file is never taken for the built-in profile of the same name.
    profiles = ctx.attr.profiles + ["./" + file.short_path for file in ctx.files.profile_files]
    arguments = ["failure" if ctx.attr.must_fail else "success"]
    arguments += ["--profile=" + profile for profile in profiles]
    arguments += ["--lock-file=" + file.short_path for file in ctx.files.lock_file]
    for fleet, share in ctx.attr.reach.items():
        place = _package_path(ctx, fleet[2:]) if fleet.startswith("./") else fleet
        arguments.append("--min=%s=%s" % (place, share))
    return _launcher(ctx, arguments, ctx.files.profile_files + ctx.files.lock_file + ctx.files.data)

def _update_lock(ctx):
    lock = ctx.file.lock_file
    if not lock.is_source or lock.owner.workspace_name:
        fail("only a source file of the main repository can be updated", attr = "lock_file")

    # The lock file is no input, so it need not exist yet.
    return _launcher(ctx, [lock.short_path], [])

_SHARED_ATTRIBUTES = {
    "config": attr.label(allow_single_file = True),
    "defines": attr.string_list(),
    "embedded": attr.bool(),
    "entry_point": attr.string(),
    "hdrs": attr.label_list(allow_files = True),
    "includes": attr.string_list(),
    "lock_file": attr.label(allow_single_file = True),
    "specs": attr.string_dict(),
    "srcs": attr.label_list(mandatory = True, allow_files = True),
}

_spvfit_test = rule(
    implementation = _check,
    test = True,
    attrs = _SHARED_ATTRIBUTES | {
        "data": attr.label_list(allow_files = True),
        "must_fail": attr.bool(),  # Bazel 9 keeps the name `expect_failure` for itself.
        "profile_files": attr.label_list(allow_files = True),
        "profiles": attr.string_list(),
        "reach": attr.string_dict(),
        "_script": attr.label(default = ":check.sh", allow_single_file = True),
    },
    toolchains = [TOOLCHAIN_TYPE],
)

_spvfit_update_lock = rule(
    implementation = _update_lock,
    executable = True,
    attrs = _SHARED_ATTRIBUTES | {
        "_script": attr.label(default = ":update_lock.sh", allow_single_file = True),
    },
    toolchains = [TOOLCHAIN_TYPE],
)

def spvfit_test(name, expect_failure = False, size = "small", reach = {}, **kwargs):
    """Runs `spvfit check` on modules and sources. With a `lock_file`, also declares `NAME.update_lock`.

    Args:
      name: The test's name.
      expect_failure: Pass only if the check runs and finds an error.
      size: As for any test.
      reach: For each fleet, the least share of it, in per cent, that must run the modules.
      **kwargs: The attributes that docs/bazel.md lists, and those of any test.
    """
    shares = {fleet: str(share) for fleet, share in reach.items()}
    _spvfit_test(name = name, must_fail = expect_failure, size = size, reach = shares, **kwargs)
    if kwargs.get("lock_file"):
        shared = _SHARED_ATTRIBUTES.keys() + ["target_compatible_with", "visibility"]
        _spvfit_update_lock(
            name = name + ".update_lock",
            tags = ["manual"],
            testonly = True,
            **{key: kwargs[key] for key in shared if key in kwargs}
        )
