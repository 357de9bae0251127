#version 310 es
layout(local_size_x = 4) in;
layout(rgba8) writeonly uniform highp image2D canvas;
readonly buffer Source { float given[]; };
shared uint total;
void paint(highp image2D target) {}
void main() {
  given[0] = 1.0;  // error: cannot write to 'given': it is readonly
  imageLoad(canvas, ivec2(0));  // error: cannot take a writeonly image
  paint(canvas);  // error: this image is 'writeonly'
  uint local = 0u;
  atomicAdd(local, 1u);  // error: only on buffer and shared variables
  atomicAdd(total, uint(given.length()));
}
