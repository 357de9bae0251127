// RUN:
#version 320 es
layout(quads, fractional_odd_spacing) in;
layout(cw, point_mode) in;
patch in vec3 middle;
precise gl_Position;
void main() { gl_Position = vec4(gl_TessCoord + middle, 1); }
// EXPECTED
#version 320 es

layout(quads, fractional_odd_spacing, cw, point_mode) in;

patch in vec3 middle;
precise gl_Position;

void main() {
  gl_Position = vec4(gl_TessCoord + middle, 1);
}
