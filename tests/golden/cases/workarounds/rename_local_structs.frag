// RUN: --after=rename-local-structs
precision mediump float;
struct S { float f; };
uniform S s;
float first() {
  struct T { int i; };
  return float(T(int(s.f)).i);
}
void main() {
  struct T { S inner; } t = T(s);
  gl_FragColor = vec4(t.inner.f + first());
}
// EXPECTED
precision mediump float;

struct S {
  float f;
};

uniform S s;

float first() {
  struct T_1 {
    int i;
  };
  return float(T_1(int(s.f)).i);
}

void main() {
  struct T_2 {
    S inner;
  };
  T_2 t = T_2(s);
  gl_FragColor = vec4(t.inner.f + first());
}
