// about: without debug information, the instruction is quoted
// compile: --target-env vulkan1.1
// run: check {} --profile phone.yaml
#version 450
#extension GL_KHR_shader_subgroup_vote : require
layout(binding = 0) buffer Data { double value; } data;

void main() {
    if (subgroupAll(data.value > 0.0)) data.value = 0.0;
}
