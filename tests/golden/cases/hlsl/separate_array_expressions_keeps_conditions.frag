// RUN: --to=hlsl --disable=unfold-short-circuit-to-if --after=separate-array-expressions
#version 300 es
precision highp float;
uniform bool p;
out float o;
float[2] g() { o++; return float[2](1.0, 2.0); }
void main() { o = p && g()[0] > o ? 1.0 : 0.0; }
// EXPECTED
#version 300 es

precision highp float;

uniform bool p;
out float o;

float[2] g() {
  o++;
  return float[2](1.0, 2.0);
}

void main() {
  bool t = p;
  if (t) {
    float t1[2];
    t1 = g();
    t = t1[0] > o;
  }
  o = t ? 1.0 : 0.0;
}
