// RUN: --after=emulate-precision
#version 300 es
precision mediump float;
uniform float a, b;
uniform lowp vec2 tint;
uniform highp float exact;
out vec4 color;
float same(float x) { return x; }
void main() {
  float y, whole;
  y = a * b + 1.0;
  lowp vec2 dim = tint;
  dim *= y;
  color = vec4(-same(y++), modf(exact * a, whole), dim.x, y = exact);
}
// EXPECTED
#version 300 es

precision mediump float;

uniform float a;
uniform float b;
uniform lowp vec2 tint;
uniform highp float exact;
out vec4 color;

highp float emu_mediump_float(highp float x) {
  x = clamp(x, -65504.0, 65504.0);
  highp float size = abs(x) + 1e-30;
  highp float exponent = floor(log2(size));
  exponent += step(exp2(exponent), size) - 11.0;
  x *= exp2(-exponent);
  return sign(x) * floor(abs(x)) * exp2(exponent) * step(-25.0, exponent);
}

float same(float x) {
  return emu_mediump_float(x);
}

highp vec2 emu_lowp_vec2(highp vec2 x) {
  x = clamp(x, -2.0, 2.0) * 256.0;
  return sign(x) * floor(abs(x)) / 256.0;
}

highp vec2 emu_lowp_multiply_vec2_float(inout highp vec2 x, highp float y) {
  x = emu_lowp_vec2(emu_lowp_vec2(x) * y);
  return x;
}

void main() {
  float y;
  float whole;
  y = emu_mediump_float(emu_mediump_float(emu_mediump_float(a) * emu_mediump_float(b)) + 1.0);
  lowp vec2 dim = emu_lowp_vec2(tint);
  emu_lowp_multiply_vec2_float(dim, emu_mediump_float(y));
  color = vec4(-same(y++), modf(exact * emu_mediump_float(a), whole), emu_lowp_vec2(dim).x, emu_mediump_float(y = exact));
}
