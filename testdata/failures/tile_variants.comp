// about: one tile variant takes more shared memory than a phone has
// run: check {} --profile phone.yaml --spec TILE=64,128
#version 450
layout(local_size_x = 64) in;
layout(constant_id = 0) const uint TILE = 64;
layout(constant_id = 1) const uint DEPTH = 32;
shared float a[TILE][DEPTH + 1];
shared float b[TILE][DEPTH + 1];
layout(binding = 0) buffer Data { float values[]; };

void main() {
    uint i = gl_LocalInvocationIndex;
    a[i][0] = values[i];
    b[i][0] = values[i + 1];
    barrier();
    values[i] = a[0][i] * b[0][i];
}
