// RUN: --after=demote-unread-inout
#version 300 es
#extension GL_EXT_shader_framebuffer_fetch : require
precision highp float;
layout(location = 0) inout vec4 overwritten;
layout(location = 1) inout vec4 blended;
layout(location = 2) inout vec4 partly;
layout(location = 3) inout vec4 sometimes;
uniform bool u;
void main() {
  overwritten = vec4(1);
  blended = blended * 0.5;
  partly.r = 1.0;
  if (u) sometimes = vec4(1);
}
// EXPECTED
#version 300 es
#extension GL_EXT_shader_framebuffer_fetch : require

precision highp float;

layout(location = 0) out vec4 overwritten;
layout(location = 1) inout vec4 blended;
layout(location = 2) inout vec4 partly;
layout(location = 3) inout vec4 sometimes;
uniform bool u;

void main() {
  overwritten = vec4(1);
  blended = blended * 0.5;
  partly.r = 1.0;
  if (u) {
    sometimes = vec4(1);
  }
}
