// RUN: --after=emulate-isnan
#version 300 es
precision highp float;
uniform vec2 v;
out vec4 color;
void main() { color = vec4(isnan(v), isnan(v.x), 1); }
// EXPECTED
#version 300 es

precision highp float;

uniform vec2 v;
out vec4 color;

bool emu_isnan_float(float x) {
  return x > 0.0 || x < 0.0 ? false : x != 0.0;
}

bvec2 emu_isnan_vec2(vec2 x) {
  return bvec2(emu_isnan_float(x.x), emu_isnan_float(x.y));
}

void main() {
  color = vec4(emu_isnan_vec2(v), emu_isnan_float(v.x), 1);
}
