#version 300 es
#extension GL_ANGLE_shader_pixel_local_storage : require
#extension GL_EXT_blend_func_extended : require
layout(binding = 0, rgba8) uniform lowp pixelLocalANGLE plane;
layout(location = 0) out highp vec4 color;
out highp vec4 other;  // error: needs 'layout(location = ...)'
void main() {
  if (pixelLocalLoadANGLE(plane).a == 0.0) discard;  // error: cannot discard
  gl_FragDepth = 0.5;  // error: cannot write gl_FragDepth
  return;  // error: cannot return from 'main'
}
