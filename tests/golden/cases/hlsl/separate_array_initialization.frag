// RUN: --to=hlsl --after=separate-array-initialization
#version 300 es
precision highp float;
out float o;
void main() {
  float literal[2] = float[2](1.0, 2.0);
  float listed[2] = float[2](o, 2.0);
  float copied[2] = literal;
  o = listed[1] + copied[0];
}
// EXPECTED
#version 300 es

precision highp float;

out float o;

void main() {
  float literal[2] = float[2](1.0, 2.0);
  float listed[2];
  listed[0] = o;
  listed[1] = 2.0;
  float copied[2];
  copied = literal;
  o = listed[1] + copied[0];
}
