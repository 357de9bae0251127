// RUN: --to=hlsl --after=array-return-to-out-parameter
#version 300 es
precision highp float;
out float o;
float[2] g(float x);
void main() {
  float a[2] = g(1.0);
  g(2.0);
  o = a[0];
}
float[2] g(float x) {
  if (x > o) return float[2](1.0, 2.0);
  float a[2];
  return a;
}
// EXPECTED
#version 300 es

precision highp float;

out float o;
void g(float x, out float result[2]);

void main() {
  float a[2];
  g(1.0, a);
  float t[2];
  g(2.0, t);
  o = a[0];
}

void g(float x, out float result[2]) {
  if (x > o) {
    result = float[2](1.0, 2.0);
    return;
  }
  float a[2];
  result = a;
  return;
}
