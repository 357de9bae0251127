// RUN: --after=split-swizzled-assignment
#version 300 es
precision highp float;
uniform float u;
out vec4 color;
void main() {
  float z, a[2];
  int i = 0;
  color.r = color.g = color.b = u;
  color.a += z = u;
  color.r = a[i++] = u;
}
// EXPECTED
#version 300 es

precision highp float;

uniform float u;
out vec4 color;

void main() {
  float z;
  float a[2];
  int i = 0;
  color.b = u;
  color.g = color.b;
  color.r = color.g;
  z = u;
  color.a += z;
  color.r = a[i++] = u;
}
