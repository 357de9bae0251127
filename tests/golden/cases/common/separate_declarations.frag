// RUN: --after=separate-declarations
precision mediump float;
void main() {
  float a = 1.0, b[2], c = a;
  struct { float f; } s, t;
  s.f = c;
  t = s;
  for (int i = 0, j = 4; i < j; ++i) a += t.f;
  gl_FragColor = vec4(a);
}
// EXPECTED
precision mediump float;

void main() {
  float a = 1.0;
  float b[2];
  float c = a;
  struct Struct_s {
    float f;
  };
  Struct_s s;
  Struct_s t;
  s.f = c;
  t = s;
  {
    int i = 0;
    int j = 4;
    for (; i < j; ++i) {
      a += t.f;
    }
  }
  gl_FragColor = vec4(a);
}
