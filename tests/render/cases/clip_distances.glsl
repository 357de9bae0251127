// Clip distances cut the quad.
// STAGE: vert
#version 320 es
#extension GL_EXT_clip_cull_distance : require
in vec4 a_position;
out vec2 uv;
void main() {
  uv = a_position.xy * 0.5 + 0.5;
  gl_ClipDistance[0] = a_position.x + 0.31 * a_position.y + 0.513;
  gl_ClipDistance[1] = 0.59 - a_position.y;
  gl_Position = a_position;
}
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
in vec2 uv;
out vec4 color;
void main() { color = vec4(uv, 0, 1); }
