// RUN: --after=prune-no-ops
#version 300 es
precision highp float;
uniform sampler2D image;
uniform float u;
out vec4 color;
void main() {
  1.0;
  texture(image, vec2(u));
  for (u; u > 0.0;) {
    break;
    color = vec4(2);
  }
  color = vec4(1);
  return;
  color = vec4(3);
}
// EXPECTED
#version 300 es

precision highp float;

uniform sampler2D image;
uniform float u;
out vec4 color;

void main() {
  for (; u > 0.0;) {
    break;
  }
  color = vec4(1);
  return;
}
