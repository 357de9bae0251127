// RUN: --after=scalarize-constructor-args
#version 300 es
precision highp float;
uniform mat2 m;
out vec4 color;
vec2 v;
float change() { return v.x += 1.0; }
void main() {
  color = vec4(v, change(), 1);
  color += vec4(v * 2.0, v) + vec4(m);
  color.xyz *= mat3(m);
}
// EXPECTED
#version 300 es

precision highp float;

uniform mat2 m;
out vec4 color;
vec2 v;

float change() {
  return v.x += 1.0;
}

void main() {
  vec2 t;
  float t1;
  color = (t = v, (t1 = change(), vec4(t.x, t.y, t1, 1)));
  vec2 t2;
  color += (t2 = v * 2.0, vec4(t2.x, t2.y, v.x, v.y)) + vec4(m[0].x, m[0].y, m[1].x, m[1].y);
  color.xyz *= mat3(m[0].x, m[0].y, 0.0, m[1].x, m[1].y, 0.0, 0.0, 0.0, 1.0);
}
