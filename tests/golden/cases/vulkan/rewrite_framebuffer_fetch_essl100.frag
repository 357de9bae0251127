// RUN: --to=spirv --after=rewrite-framebuffer-fetch
#extension GL_EXT_shader_framebuffer_fetch : require
void main() { gl_FragColor = gl_LastFragData[0].bgra; }
// EXPECTED
#extension GL_EXT_shader_framebuffer_fetch : require

mediump vec4 lastFragData[1];
layout(binding = 0) highp vec4 attachment0;
layout(location = 0) out mediump vec4 fragColor;

void main() {
  lastFragData[0] = attachment0;
  fragColor = lastFragData[0].bgra;
}
