// RUN: --spec=webgl
precision mediump float;
uniform float x;
uniform float table[4];
uniform struct { float f; } nameless;
float twice(float x) { return 2.0 * x; }
vec2 twice(vec2 x) { return 2.0 * x; }
void main() {
  float x_1 = x, x = x, clamp = 0.0;
  // WebGL's index clamping calls the function that the variable hides.
  for (int i = 0; i < 4; ++i) clamp += table[i];
  gl_FragColor = vec4(twice(x), twice(vec2(x_1, clamp)), nameless.f);
}
// EXPECTED
precision mediump float;

uniform float x;
uniform float table[4];

struct Struct_nameless {
  float f;
};

uniform Struct_nameless nameless;

float twice(float x_2) {
  return 2.0 * x_2;
}

vec2 twice(vec2 x_2) {
  return 2.0 * x_2;
}

void main() {
  gl_FragColor = vec4(0.0);
  float x_1 = x;
  float x_2 = x;
  float clamp_1 = 0.0;
  for (int i = 0; i < 4; ++i) {
    clamp_1 += table[int(clamp(float(i), 0.0, 3.0))];
  }
  gl_FragColor = vec4(twice(x_2), twice(vec2(x_1, clamp_1)), nameless.f);
}
