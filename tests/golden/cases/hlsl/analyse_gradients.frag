// RUN: --to=hlsl --after=analyse-gradients
#version 300 es
precision highp float;
uniform sampler2D map;
uniform int steps;
in vec2 uv;
out float o;
float height(vec2 p) { return texture(map, p).x; }
void main() {
  o = height(uv);
  for (int i = 0; i < steps; i++) {
    o += height(uv * o) + fwidth(o++);
    if (o > 1.0) break;
  }
}
// EXPECTED
#version 300 es

precision highp float;

uniform sampler2D map;
uniform int steps;
in vec2 uv;
out float o;
float heightAtLevel0(vec2 p);

float height(vec2 p) {
  return texture(map, p).x;
}

void main() {
  o = height(uv);
  for (int i = 0; i < steps; i++) {
    o += heightAtLevel0(uv * o) + (o++, 0.0);
    if (o > 1.0) {
      break;
    }
  }
}

float heightAtLevel0(vec2 p) {
  return textureLod(map, p, 0.0).x;
}
