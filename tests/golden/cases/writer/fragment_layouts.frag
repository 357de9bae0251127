// RUN:
#version 320 es
#extension GL_EXT_conservative_depth : enable
precision mediump float;
layout(early_fragment_tests) in;
layout(blend_support_multiply, blend_support_screen) out;
sample in vec2 uv;
layout(location = 0) out vec4 color;
void main() { color = uv.xyxy; }
// EXPECTED
#version 320 es
#extension GL_EXT_conservative_depth : enable

layout(early_fragment_tests) in;
layout(blend_support_multiply) out;
layout(blend_support_screen) out;

precision mediump float;

sample in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  color = uv.xyxy;
}
