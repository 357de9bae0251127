// RUN: --after=explicit-output-locations
#version 300 es
precision highp float;
out vec4 color;
void main() { color = vec4(1); }
// EXPECTED
#version 300 es

precision highp float;

layout(location = 0) out vec4 color;

void main() {
  color = vec4(1);
}
