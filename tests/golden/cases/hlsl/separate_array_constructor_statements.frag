// RUN: --to=hlsl --after=separate-array-constructor-statements
#version 310 es
precision highp float;
out float o;
float f() { return ++o; }
void main() {
  float[3](f(), 1.0, o++);
  float[2][1](float[1](f()), float[1](o));
}
// EXPECTED
#version 310 es

precision highp float;

out float o;

float f() {
  return ++o;
}

void main() {
  f();
  o++;
  f();
}
