// about: a push-constant block grew past the limit
// run: check {} --profile phone.yaml
#version 450
layout(push_constant) uniform Constants { mat4 model; mat4 view; vec4 tint; vec4 fog; vec4 light; } constants;

void main() {
    gl_Position = constants.view * constants.model * constants.light;
}
