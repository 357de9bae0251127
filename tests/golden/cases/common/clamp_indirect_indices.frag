// RUN: --after=clamp-indirect-indices
#version 310 es
precision highp float;
layout(binding = 0) buffer Data { float open[]; };
uniform vec4 table[4];
uniform mat3 m;
uniform int i;
uniform lowp uint small;
out vec4 color;
void main() {
  color = table[i] * table[2] * open[i];
  color[small] = m[i][i];
}
// EXPECTED
#version 310 es

precision highp float;

layout(binding = 0) buffer Data {
  float open[];
};

uniform vec4 table[4];
uniform mat3 m;
uniform int i;
uniform lowp uint small;
out vec4 color;

void main() {
  color = table[int(clamp(float(i), 0.0, 3.0))] * table[2] * open[i];
  uint t;
  color[int(clamp(float((t = small, t)), 0.0, 3.0))] = m[int(clamp(float(i), 0.0, 2.0))][int(clamp(float(i), 0.0, 2.0))];
}
