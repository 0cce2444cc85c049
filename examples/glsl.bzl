"""Compiles GLSL with the glslang on PATH. Any rule that makes SPIR-V would do."""

def _glslang_repository(ctx):
    ctx.symlink(ctx.which("glslang") or fail("glslang is not on PATH"), "glslang")
    ctx.file("BUILD.bazel", 'exports_files(["glslang"])\n')

glslang_repository = repository_rule(implementation = _glslang_repository, environ = ["PATH"])

def glsl_shader(name, src):
    native.genrule(
        name = name,
        srcs = [src],
        outs = [name + ".spv"],
        # With -g, a finding quotes the line that is to blame.
        cmd = "$(location @glslang) --quiet -V -g $< -o $@",
        tools = ["@glslang"],
    )
