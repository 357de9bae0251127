// RUN: --after=fold-expressions
#version 300 es
precision highp float;
const float kTurn = radians(360.0);
const vec2 kAxes[2] = vec2[2](vec2(1, 0), vec2(0, 1));
uniform int i;
uniform float high;
uniform mediump float medium;
out vec4 color;
void main() {
  color = vec4(kTurn / 2.0, kAxes[1].y, kAxes[i].x, float(gl_MaxDrawBuffers));
  color.x += (true ? 1.0 : high) + 2.0;
  color.y += (high, medium);
  // The branch is mediump, but the ?: was highp.
  color.z += (kAxes.length() > 1 ? medium : high) * medium;
}
// EXPECTED
#version 300 es

precision highp float;

const float kTurn = 6.2831855;
const vec2 kAxes[2] = vec2[2](vec2(1, 0), vec2(0, 1));
uniform int i;
uniform float high;
uniform mediump float medium;
out vec4 color;

void main() {
  color = vec4(3.1415927, 1.0, kAxes[i].x, 8.0);
  color.x += 3.0;
  color.y += medium;
  float t;
  color.z += (t = medium, t) * medium;
}
