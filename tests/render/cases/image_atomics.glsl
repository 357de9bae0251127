// Every atomic operation on an image, with results that do not depend on the order.
// STAGE: comp
#version 320 es
precision highp float;
precision highp int;
layout(local_size_x = 4, local_size_y = 4) in;
layout(r32ui, binding = 0) coherent uniform highp uimage2D counts;
layout(r32i, binding = 1) coherent uniform highp iimage2D extremes;
void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  uint n = uint(at.x + 48 * at.y);
  imageAtomicAdd(counts, at / 2, uint(at.x));
  imageAtomicOr(counts, ivec2(30, at.y), 1u << (at.x % 7));
  imageAtomicXor(counts, ivec2(31, at.y), n * n);
  imageAtomicAnd(counts, ivec2(32, at.y), n);
  imageAtomicMax(counts, ivec2(33, at.y), n);
  imageAtomicMin(extremes, ivec2(0, at.y), -at.x);
  imageAtomicMax(extremes, ivec2(1, at.y), at.x - 9);
  if (imageAtomicCompSwap(extremes, ivec2(2, at.y), 0, 5) == 0) imageAtomicAdd(extremes, ivec2(3, at.y), 1);
  if (at.x > 3) imageAtomicAdd(extremes, at, imageAtomicExchange(extremes, at, at.x) + 100);
  memoryBarrierImage();
}
