// about: subgroup code in a stage that the device does not support
// run: check {} --profile phone.yaml
#version 450
#extension GL_KHR_shader_subgroup_basic : require

void main() {
    gl_Position = vec4(subgroupElect());
}
