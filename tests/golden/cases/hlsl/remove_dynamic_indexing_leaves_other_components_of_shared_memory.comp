// RUN: --to=hlsl --after=remove-dynamic-indexing
#version 310 es
layout(local_size_x = 1) in;
shared ivec2 counts;
void main() {
  counts[gl_LocalInvocationIndex] = 1;
  atomicAdd(counts[gl_LocalInvocationIndex], 2);
}
// EXPECTED
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

shared ivec2 counts;

void main() {
  if (int(gl_LocalInvocationIndex) <= 0) {
    counts[0] = 1;
  }
  if (int(gl_LocalInvocationIndex) >= 1) {
    counts[1] = 1;
  }
  if (int(gl_LocalInvocationIndex) <= 0) {
    atomicAdd(counts[0], 2);
  }
  if (int(gl_LocalInvocationIndex) >= 1) {
    atomicAdd(counts[1], 2);
  }
}
