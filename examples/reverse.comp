#version 450
// Reverses COUNT values through shared memory.
layout(local_size_x = 64) in;
layout(constant_id = 0) const uint COUNT = 64;
layout(binding = 0) buffer Data { vec4 values[]; };

shared vec4 staged[COUNT];

void main() {
  for (uint i = gl_LocalInvocationIndex; i < COUNT; i += 64) staged[i] = values[i];
  barrier();
  for (uint i = gl_LocalInvocationIndex; i < COUNT; i += 64) values[i] = staged[COUNT - 1 - i];
}
