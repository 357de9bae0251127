// Counters in two buffers, in arrays, at offsets and as arguments.
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
layout(binding = 0) uniform atomic_uint givenUp;
layout(binding = 0, offset = 12) uniform atomic_uint givenRows[3];
layout(binding = 2, offset = 4) uniform atomic_uint givenDown, givenStill;
out vec4 color;
void count(atomic_uint counter) { atomicCounterIncrement(counter); }
void main() {
  count(givenUp);
  count(givenRows[1]);
  if (gl_FragCoord.y < 5.0) atomicCounterIncrement(givenRows[2]);
  if (gl_FragCoord.x < 1.0) atomicCounterDecrement(givenDown);
  memoryBarrierAtomicCounter();
  color = vec4(float(atomicCounter(givenStill)) / 255.0, gl_FragCoord.xy / 48.0, 1);
}
