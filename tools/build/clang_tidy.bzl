"""Runs clang-tidy as one action for each source file, so that Bazel's cache skips unchanged ones."""

load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")

def _clang_tidy(target, ctx):
    if CcInfo not in target or target.label.workspace_name:
        return []
    private = getattr(ctx.rule.attr, "implementation_deps", [])
    contexts = [it[CcInfo].compilation_context for it in [target] + private]
    flags = [flag for flag in getattr(ctx.rule.attr, "copts", []) if not flag.startswith("-O")]
    flags += ["-iquote" + path for it in contexts for path in it.quote_includes.to_list()]
    flags += ["-isystem" + path for it in contexts for path in it.system_includes.to_list()]
    sources = getattr(ctx.rule.files, "srcs", [])
    headers = [file for file in sources if file.extension != "cc"]
    stamps = []
    for source in [file for file in sources if file.extension == "cc"]:
        stamp = ctx.actions.declare_file("%s.tidy/%s" % (target.label.name, source.short_path))
        ctx.actions.run_shell(
            inputs = depset([source, ctx.file._config] + headers, transitive = [it.headers for it in contexts]),
            outputs = [stamp],
            arguments = [stamp.path, ctx.attr.program, "--quiet", "--config-file=" + ctx.file._config.path, source.path, "--"] + flags,
            command = 'stamp=$1; shift; "$@" >"$stamp" 2>&1 || { cat "$stamp"; exit 1; }',
            mnemonic = "ClangTidy",
            progress_message = "Linting " + source.short_path,
        )
        stamps.append(stamp)
    return [OutputGroupInfo(clang_tidy = stamps)]

clang_tidy = aspect(
    implementation = _clang_tidy,
    attrs = {
        "program": attr.string(),
        "_config": attr.label(default = "//:.clang-tidy", allow_single_file = True),
    },
)
