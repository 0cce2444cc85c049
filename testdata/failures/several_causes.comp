// about: every independent cause is reported, each at its line; SPIR-V 1.0 text has a preamble
// compile: --target-env vulkan1.0 -g
// run: check {} --profile vulkan-1.0
#version 450
layout(local_size_x = 64) in;
layout(set = 5, binding = 0) buffer Data { float value; } data;
shared float scratch[8192];

void main() {
    scratch[0] = data.value;
    double precise_value = double(scratch[1]) * 0.1lf;
    data.value = float(precise_value);
}
