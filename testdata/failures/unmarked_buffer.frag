// about: a fragment shader's buffer is never written, but not marked read-only
// run: check {} --profile phone.yaml
#version 450
layout(binding = 0) buffer Lights { vec4 sun; } lights;
layout(location = 0) out vec4 colour;

void main() {
    colour = lights.sun;
}
