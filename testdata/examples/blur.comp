#version 450
// Blurs one tile of an image, through shared memory.
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba8) uniform image2D image;

#include "weights.glsl"

shared vec4 tile[8][8];

void main() {
  uvec2 at = gl_LocalInvocationID.xy;
  tile[at.y][at.x] = imageLoad(image, ivec2(gl_GlobalInvocationID.xy));
  barrier();
  vec4 sum = vec4(0);
  for (uint x = 0; x < 8; ++x) sum += tile[at.y][x] * Weight(float(x) - float(at.x));
  imageStore(image, ivec2(gl_GlobalInvocationID.xy), sum);
}
