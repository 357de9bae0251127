// RUN:
#extension GL_OES_standard_derivatives : warn
#extension GL_EXT_shader_texture_lod : disable
#extension GL_EXT_shader_framebuffer_fetch : require
#extension GL_EXT_draw_buffers : enable
#pragma optimize(off)
precision mediump float;
void main() { gl_FragData[1] = gl_LastFragData[0]; }
// EXPECTED
#extension GL_EXT_draw_buffers : enable
#extension GL_EXT_shader_framebuffer_fetch : require
#extension GL_EXT_shader_texture_lod : disable
#extension GL_OES_standard_derivatives : warn

precision mediump float;

void main() {
  gl_FragData[1] = gl_LastFragData[0];
}
