// RUN: --after=record-constant-precision
#version 300 es
precision mediump float;
const highp float kBig = 5000.25;
const lowp float kSmall = 0.5;
uniform float m;
uniform highp float h;
out vec4 color;
float pass(float x) { return x; }
void main() {
  color.x = fract(kBig + m);
  color.y = max(vec2(kBig, 1.0), m).x;
  color.z += kBig;
  // None of these loses anything.
  color.w = kBig;
  color.w = kBig + h + kSmall * m + pass(kBig);
}
// EXPECTED
#version 300 es

precision mediump float;

const highp float kBig = 5000.25;
const lowp float kSmall = 0.5;
uniform float m;
uniform highp float h;
out vec4 color;

float pass(float x) {
  return x;
}

void main() {
  const highp float k = 5000.25;
  color.x = fract(k + m);
  const highp vec2 k1 = vec2(5000.25, 1.0);
  color.y = max(k1, m).x;
  const highp float k2 = 5000.25;
  color.z += k2;
  color.w = 5000.25;
  color.w = 5000.25 + h + 0.5 * m + pass(5000.25);
}
