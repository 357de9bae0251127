// RUN: --after=init-locals
precision mediump float;
float history[2];
void main() {
  struct { float weights[2]; int count; } nameless;
  vec4 many[32];
  gl_FragColor = many[3] * nameless.weights[1] * history[0];
}
// EXPECTED
precision mediump float;

float history[2];

void main() {
  history[0] = 0.0;
  history[1] = 0.0;
  struct Struct_nameless {
    float weights[2];
    int count;
  };
  Struct_nameless nameless;
  nameless.weights[0] = 0.0;
  nameless.weights[1] = 0.0;
  nameless.count = 0;
  vec4 many[32];
  for (int i = 0; i < 32; ++i) {
    many[i] = vec4(0.0);
  }
  gl_FragColor = many[3] * nameless.weights[1] * history[0];
}
