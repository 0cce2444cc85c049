// about: half-precision varyings need a feature that is not shaderFloat16
// run: check {} --profile phone.yaml
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(location = 0) in f16vec4 tint;
layout(location = 1) in float16_t fade;
layout(location = 0) out vec4 colour;

void main() {
    colour = vec4(tint * fade);
}
