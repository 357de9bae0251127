// RUN: --after=separate-declarations
precision mediump float;
struct Pair { float a, b; } make() { return Pair(1.0, 2.0); }
void main() {
  Pair first = make(), second = first;
  gl_FragColor = vec4(second.b);
}
// EXPECTED
precision mediump float;

struct Pair {
  float a;
  float b;
};

Pair make() {
  return Pair(1.0, 2.0);
}

void main() {
  Pair first = make();
  Pair second = first;
  gl_FragColor = vec4(second.b);
}
