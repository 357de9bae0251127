// RUN: --feature=nv-framebuffer-fetch=on --feature=nv-draw-buffers=on --foreign
#extension GL_EXT_shader_framebuffer_fetch : require
#extension GL_EXT_draw_buffers : enable
precision mediump float;
void main() { gl_FragData[1] = gl_LastFragData[0]; }
// EXPECTED
#extension GL_NV_draw_buffers : enable
#extension GL_NV_shader_framebuffer_fetch : require

precision mediump float;

void main() {
  gl_FragData[1] = gl_LastFragData[0];
}
