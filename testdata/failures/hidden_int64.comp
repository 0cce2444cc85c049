// about: a shader of doubles comes out needing Int64
// run: needs {} --why shaderInt64
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(binding = 0) buffer Data { double value; } data;

double whole(double x) {
    return double(int64_t(x));
}

void main() {
    data.value = whole(data.value);
}
