// RUN: --to=hlsl --after=keep-operand-order
#version 300 es
precision highp float;
out float o;
float f() { return ++o; }
float twice(float x) { x *= 2.0; return x; }
void main() {
  o = twice(o) + twice(o);
  o = o - f();
  o = dot(vec2(f(), 2.0), vec2(o++, o));
}
// EXPECTED
#version 300 es

precision highp float;

out float o;

float f() {
  return ++o;
}

float twice(float x) {
  x *= 2.0;
  return x;
}

void main() {
  o = twice(o) + twice(o);
  float t = o;
  float t1 = f();
  o = t - t1;
  vec2 t2 = vec2(f(), 2.0);
  float t3 = o++;
  float t4 = o;
  o = dot(t2, vec2(t3, t4));
}
