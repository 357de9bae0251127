// Stores of each integer format.
// STAGE: comp
#version 320 es
precision highp float;
precision highp int;
layout(local_size_x = 4, local_size_y = 4) in;
layout(rgba8ui, binding = 0) writeonly uniform highp uimage2D a;
layout(rgba16ui, binding = 1) writeonly uniform highp uimage2D b;
layout(rgba32ui, binding = 2) writeonly uniform highp uimage2D c;
layout(rgba8i, binding = 3) writeonly uniform highp iimage2D d;
layout(rgba16i, binding = 4) writeonly uniform highp iimage2D e;
layout(rgba32i, binding = 5) writeonly uniform highp iimage2D f;
layout(rgba8i, binding = 6) readonly uniform highp iimage2D given;
void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  imageStore(a, at, uvec4(at * 5, 7, 255));
  imageStore(b, at, uvec4(at * 1000, 7, 9));
  imageStore(c, at, uvec4(at * 100000, 0xF0000000u, 9));
  imageStore(d, at, imageLoad(given, at).yxwz);
  imageStore(e, at, ivec4(at * -500, 7, 9));
  imageStore(f, at, ivec4(at * -100000, 7, 9));
}
