// RUN: --to=hlsl --after=separate-array-expressions
#version 300 es
precision highp float;
out float o;
float[2] g() { return float[2](o, 1.0); }
float sum(float x[2], float y[2]) { return x[0] + y[1]; }
void main() {
  float a[2], b[2] = g(), c[2] = g();
  o = g()[1];
  o = sum(a = b, a = c);
  g();
}
// EXPECTED
#version 300 es

precision highp float;

out float o;

float[2] g() {
  float t[2];
  t = float[2](o, 1.0);
  return t;
}

float sum(float x[2], float y[2]) {
  return x[0] + y[1];
}

void main() {
  float a[2];
  float b[2] = g();
  float c[2] = g();
  float t[2];
  t = g();
  o = t[1];
  a = b;
  float t1[2];
  t1 = a;
  a = c;
  float t2[2];
  t2 = a;
  o = sum(t1, t2);
  float t3[2];
  t3 = g();
}
