// RUN: --to=spirv --after=remove-atomic-counter-builtins
#version 310 es
layout(local_size_x = 1) in;
shared int n;
void main() {
  memoryBarrierAtomicCounter();
  n = (memoryBarrierAtomicCounter(), 1);
  for (memoryBarrierAtomicCounter(); n < 4; ++n, memoryBarrierAtomicCounter()) {}
}
// EXPECTED
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

shared int n;

void main() {
  n = 1;
  for (; n < 4; ++n) {}
}
