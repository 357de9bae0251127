// RUN: --to=spirv --after=rewrite-atomic-counters
#version 310 es
layout(local_size_x = 1) in;
layout(binding = 0) uniform atomic_uint hits;
layout(binding = 5, offset = 8) uniform atomic_uint bins[4];
shared uint n;
void main() {
  n = atomicCounter(hits);
  n = atomicCounterIncrement(bins[n++]);
  n = atomicCounterDecrement(bins[1]);
  memoryBarrierAtomicCounter();
}
// EXPECTED
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

uniform uvec2 refract_counterBias;

layout(std430) coherent buffer Counters0 {
  uint words[];
} counters0;

layout(std430) coherent buffer Counters5 {
  uint words[];
} counters5;

shared uint n;

void main() {
  n = atomicAdd(counters0.words[int(refract_counterBias.x >> 0u & 255u) + 0], 0u);
  n = atomicAdd(counters5.words[int(refract_counterBias.y >> 8u & 255u) + (2 + int(n++))], 1u);
  n = atomicAdd(counters5.words[int(refract_counterBias.y >> 8u & 255u) + 3], 4294967295u) - 1u;
  memoryBarrierBuffer();
}
