// RUN: --after=rewrite-pixel-local-storage
#version 300 es
#extension GL_ANGLE_shader_pixel_local_storage : require
precision highp float;
layout(binding = 1, r32ui) uniform highp upixelLocalANGLE count;
layout(binding = 0, rgba8) uniform lowp pixelLocalANGLE tint;
out vec4 color;
void halve(lowp pixelLocalANGLE plane) { pixelLocalStoreANGLE(plane, pixelLocalLoadANGLE(plane) * 0.5); }
void main() {
  halve(tint);
  color = vec4(pixelLocalLoadANGLE(count));
}
// EXPECTED
#version 300 es
#extension GL_ANGLE_shader_pixel_local_storage : require
#extension GL_EXT_shader_framebuffer_fetch : enable

precision highp float;

layout(location = 6) inout highp uvec4 count;
highp uint countCopy;
layout(location = 7) inout lowp vec4 tint;
lowp vec4 tintCopy;
layout(location = 0) out vec4 color;
void halve_tint();

highp uvec4 countLoad() {
  return uvec4(countCopy, 0u, 0u, 1u);
}

lowp vec4 tintLoad() {
  return tintCopy;
}

void tintStore(vec4 value) {
  tintCopy = value;
}

void halve_tint() {
  tintStore(tintLoad() * 0.5);
}

void main() {
  tintCopy = tint;
  countCopy = count.x;
  halve_tint();
  color = vec4(countLoad());
  tint = tintCopy;
  count.x = countCopy;
}
