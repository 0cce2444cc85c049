"""Runs clang's checks as Bazel actions, so that the cache skips the files that have not changed."""

load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")

def _clang_tidy(target, ctx, source, headers, flags):
    stamp = ctx.actions.declare_file("%s.tidy/%s" % (target.label.name, source.short_path))
    ctx.actions.run_shell(
        inputs = depset([source, ctx.file._config], transitive = [headers]),
        outputs = [stamp],
        arguments = [stamp.path, ctx.attr.clang_bin + "/clang-tidy", "--quiet", "--config-file=" + ctx.file._config.path, source.path, "--"] + flags,
        command = 'stamp=$1; shift; "$@" >"$stamp" 2>&1 || { cat "$stamp"; exit 1; }',
        mnemonic = "ClangTidy",
        progress_message = "Linting " + source.short_path,
    )
    return stamp

def _module(name, files, body = ""):
    return 'module "%s" {\n%s%s}\n' % (name, body, "".join(['  textual header "%s"\n' % it.path for it in files]))

# gcc ignores Bazel's `layering_check`, so clang's preprocessor makes the same check: a target's
# files may include only each other and the headers of its direct dependencies.
def _layering_check(target, ctx, sources, headers, flags):
    name = str(target.label)
    own = sources + getattr(ctx.rule.files, "hdrs", []) + getattr(ctx.rule.files, "textual_hdrs", [])
    deps = [it[CcInfo].compilation_context for it in getattr(ctx.rule.attr, "deps", [])]
    direct = [file for it in deps for file in it.direct_public_headers + it.direct_textual_headers]
    allowed = {file: True for file in own + direct}
    indirect = [file for file in headers.to_list() if file not in allowed]

    modules = ctx.actions.declare_file(target.label.name + ".layering/modules.modulemap")
    ctx.actions.write(modules, _module(name, own, '  use "direct"\n') + _module("direct", direct) + _module("indirect", indirect))

    # With every file in one unit, each library's headers are read once for the whole target.
    unit = ctx.actions.declare_file(target.label.name + ".layering/unit.cc")
    ctx.actions.write(unit, "".join(['#include "%s"\n' % it.path for it in own if it.extension != "inc"]))
    stamp = ctx.actions.declare_file(target.label.name + ".layering/unit.d")
    ctx.actions.run(
        executable = ctx.attr.clang_bin + "/clang++",
        inputs = depset([modules, unit] + own, transitive = [headers]),
        outputs = [stamp],
        arguments = flags + ["-iquote.", "-w", "-M", "-MF", stamp.path, unit.path] + [
            "-fmodules-decluse",
            "-fmodule-name=" + name,
            "-fmodule-map-file=" + modules.path,
            "-Xclang=-fmodule-map-file-home-is-cwd",
        ],
        mnemonic = "LayeringCheck",
        progress_message = "Checking the includes of %{label}",
    )
    return stamp

def _lint(target, ctx):
    if CcInfo not in target or target.label.workspace_name:
        return []
    context = target[CcInfo].compilation_context
    flags = [flag for flag in getattr(ctx.rule.attr, "copts", []) if not flag.startswith("-O")]
    flags += ["-iquote" + path for path in context.quote_includes.to_list()]
    flags += ["-isystem" + path for path in context.system_includes.to_list()]
    sources = getattr(ctx.rule.files, "srcs", [])
    headers = depset([file for file in sources if file.extension != "cc"], transitive = [context.headers])
    return [OutputGroupInfo(
        clang_tidy = [_clang_tidy(target, ctx, it, headers, flags) for it in sources if it.extension == "cc"],
        layering_check = [_layering_check(target, ctx, sources, headers, flags)],
    )]

lint = aspect(
    implementation = _lint,
    attrs = {
        "clang_bin": attr.string(doc = "The folder that holds clang++ and clang-tidy."),
        "_config": attr.label(default = "//:.clang-tidy", allow_single_file = True),
    },
)
