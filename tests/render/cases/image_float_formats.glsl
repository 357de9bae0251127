// Loads and stores of each float format.
// STAGE: comp
#version 320 es
precision highp float;
precision highp int;
layout(local_size_x = 4, local_size_y = 4) in;
layout(rgba8, binding = 0) writeonly uniform highp image2D bytes;
layout(rgba32f, binding = 1) writeonly uniform highp image2D floats;
layout(rgba16f, binding = 2) writeonly uniform highp image2D halves;
layout(rgba8_snorm, binding = 3) writeonly uniform highp image2D signedBytes;
layout(r32f, binding = 4) uniform highp image2D givenLone;
layout(rgba8, binding = 5) readonly uniform highp image2D givenBytes;
layout(rgba16f, binding = 6) readonly uniform highp image2D unbound;
void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec4 value = vec4(vec2(at) / 64.0, vec2(imageSize(floats)) / 128.0);
  imageStore(bytes, at, imageLoad(givenBytes, at).yzxw);
  imageStore(floats, at, value * 100.0 - imageLoad(unbound, at));
  imageStore(halves, at, -value);
  imageStore(signedBytes, at, vec4(at - 20, 127, -127) / 127.0);
  imageStore(givenLone, at, imageLoad(givenLone, at) * 2.0 + value.x);
}
