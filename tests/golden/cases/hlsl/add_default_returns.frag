// RUN: --to=hlsl --after=add-default-returns
#version 300 es
precision highp float;
out float o;
struct S { float a; };
float some(bool p) { if (p) return 1.0; }
S record(bool p) { if (p) return S(1.0); }
float[2] pair(bool p) { if (p) return float[2](1.0, 2.0); }
float gone(bool p) { if (p) return 1.0; discard; }
void main() { o = some(true) + record(true).a + pair(true)[0] + gone(true); }
// EXPECTED
#version 300 es

precision highp float;

out float o;

struct S {
  float a;
};

float some(bool p) {
  if (p) {
    return 1.0;
  }
  return 0.0;
}

S record(bool p) {
  if (p) {
    return S(1.0);
  }
  return S(0.0);
}

float[2] pair(bool p) {
  if (p) {
    return float[2](1.0, 2.0);
  }
  return float[2](0.0, 0.0);
}

float gone(bool p) {
  if (p) {
    return 1.0;
  }
  {
    discard;
  }
  return 0.0;
}

void main() {
  o = some(true) + record(true).a + pair(true)[0] + gone(true);
}
