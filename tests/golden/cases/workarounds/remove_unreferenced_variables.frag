// RUN: --after=remove-unreferenced-variables
precision mediump float;
uniform float unusedUniform;
float calls;
float count() { return ++calls; }
void main() {
  struct Gone { float f; } gone;
  struct Kept { float f; } unused;
  float a = 1.0, b = a, c = count();
  gl_FragColor = vec4(Kept(calls).f);
}
// EXPECTED
precision mediump float;

uniform float unusedUniform;
float calls;

float count() {
  return ++calls;
}

void main() {
  struct Kept {
    float f;
  };
  count();
  gl_FragColor = vec4(Kept(calls).f);
}
