// More varyings than there are locations, so that they must share: of each shape and interpolation, and some unread.
// STAGE: vert
#version 300 es
in vec4 a_position;
out float many[24];
out vec3 triple;
out vec2 pairs[3];
out mat2 turn;
flat out int chosen;
flat out float level;
out vec4 unread[8];
invariant triple;
void main() {
  gl_Position = a_position;
  vec2 p = a_position.xy * 0.5 + 0.5;
  for (int i = 0; i < 24; ++i) many[i] = p.x * float(i) / 24.0;
  for (int i = 0; i < 8; ++i) unread[i] = a_position;
  triple = vec3(p.yx, 0.25);
  pairs = vec2[](p, 1.0 - p, p * 0.5);
  turn = mat2(p, 0.25, 0.75);
  chosen = 17;
  level = 0.125;
  if (gl_VertexID >= 0) return;
  level = 1.0;
}
// STAGE: frag
#version 300 es
precision highp float;
in float many[24];
in vec3 triple;
in vec2 pairs[3];
in mat2 turn;
flat in int chosen;
flat in float level;
out vec4 color;
void main() {
  int column = int(gl_FragCoord.x);
  color = vec4(many[column % 24], triple[column % 3] + level, pairs[column % 3].y * turn[column % 2].y, many[chosen]);
}
