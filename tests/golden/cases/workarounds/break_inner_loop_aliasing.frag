// RUN: --after=break-inner-loop-aliasing
#version 300 es
precision highp float;
out vec4 color;
void main() {
  vec3 c = vec3(1, 0, 0);
  bool flag, other = true;
  for (int i = 0; i < 2; ++i) {
    c = c.gbr;
    for (int j = 0; j < 2; ++j) {
      c = c.gbr;
      flag = other;
    }
  }
  color = vec4(c, flag);
}
// EXPECTED
#version 300 es

precision highp float;

out vec4 color;

void main() {
  vec3 c = vec3(1, 0, 0);
  bool flag;
  bool other = true;
  for (int i = 0; i < 2; ++i) {
    c = c.gbr;
    for (int j = 0; j < 2; ++j) {
      c = c.gbr + 0.0;
      flag = other;
    }
  }
  color = vec4(c, flag);
}
