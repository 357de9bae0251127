// Each instance reads what the one before it drew.
// SCENE: instances
// NOT: hlsl
// STAGE: vert
#version 320 es
precision highp float;
precision highp int;
in vec4 a_position;
flat out int layer;
void main() {
  layer = gl_InstanceID;
  gl_Position = vec4(a_position.xy / 2.0 + float(gl_InstanceID - 1) / 4.0, 0, 1);
}
// STAGE: frag
#version 320 es
#extension GL_EXT_shader_framebuffer_fetch : require
precision highp float;
flat in int layer;
layout(location = 0) inout vec4 color;
layout(location = 1) inout highp uvec4 visits;
void main() {
  color = color * 0.5 + vec4(equal(ivec4(layer), ivec4(0, 1, 2, layer))) * 0.5;
  visits += uvec4(60, layer * 40, 0, 80);
}
