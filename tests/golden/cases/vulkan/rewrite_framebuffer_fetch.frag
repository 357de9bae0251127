// RUN: --to=spirv --after=rewrite-framebuffer-fetch
#version 300 es
#extension GL_EXT_shader_framebuffer_fetch : require
inout mediump vec3 color;
void main() { color *= 0.5; }
// EXPECTED
#version 300 es
#extension GL_EXT_shader_framebuffer_fetch : require

layout(binding = 0) highp vec4 attachment0;
out mediump vec3 color;

void main() {
  color = vec3(attachment0);
  color *= 0.5;
}
