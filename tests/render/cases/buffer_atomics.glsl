// Every atomic operation on a buffer, with results that do not depend on the order.
// STAGE: comp
#version 320 es
precision highp float;
precision highp int;
layout(local_size_x = 8, local_size_y = 8) in;
layout(r32f, binding = 0) writeonly uniform highp image2D picture;
layout(std430, binding = 0) buffer Totals {
  uint sum, any, odd, givenAll, high;
  int low, swapped[64], winners, lock;
};
void main() {
  uint n = gl_GlobalInvocationID.x + 48u * gl_GlobalInvocationID.y;
  atomicAdd(sum, n);
  atomicOr(any, 1u << (n % 20u));
  atomicXor(odd, n * n + 7u);
  atomicAnd(givenAll, ~(n & 9u));
  atomicMax(high, n + 0x80000000u);
  atomicMin(low, -int(n));
  if (n < 64u) atomicAdd(winners, atomicExchange(swapped[n], int(n)));
  if (atomicCompSwap(lock, 0, 1) == 0) atomicAdd(winners, 1);
  imageStore(picture, ivec2(gl_GlobalInvocationID.xy), vec4(float(n) / 2048.0));
}
