// RUN: --to=hlsl --idle=analyse-gradients
#version 300 es
precision highp float;
uniform sampler2D map;
uniform int steps;
in vec2 uv;
out float o;
float height(vec2 p) { return texture(map, p).x; }
void main() {
  for (int i = 0; i < 8; i++) if (height(uv * float(i)) > 0.5) break;
  int left = steps;
  if (uv.x > 0.5) while (true) { o += height(uv); if (--left < 0) break; }
}
// EXPECTED
