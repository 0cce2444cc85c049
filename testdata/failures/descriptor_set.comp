// about: a change begins to use descriptor set 4
// before: -DSET=3
// run: check {} --lock-file spvfit.lock
#version 450
#ifndef SET
#define SET 4
#endif
layout(set = SET, binding = 0) buffer Data { float value; } data;

void main() {
    data.value = 1.0;
}
