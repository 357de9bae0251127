// RUN: --feature=coherent-fetch=off
#version 300 es
#extension GL_ANGLE_shader_pixel_local_storage : require
layout(binding = 0, r32f) uniform highp pixelLocalANGLE depth;
void main() { pixelLocalStoreANGLE(depth, gl_FragCoord.zzzz); }
// EXPECTED
#version 300 es
#extension GL_EXT_shader_framebuffer_fetch_non_coherent : enable

layout(location = 7, noncoherent) inout highp vec4 depth;
highp float depthCopy;

void depthStore(highp vec4 value) {
  depthCopy = value.x;
}

void main() {
  depthCopy = depth.x;
  depthStore(gl_FragCoord.zzzz);
  depth.x = depthCopy;
}
