#version 300 es
#extension GL_EXT_shader_framebuffer_fetch : require
inout highp vec4 colors[9];  // error: needs locations 0 to 8
void main() {}
