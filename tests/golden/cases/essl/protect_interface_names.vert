// RUN: --after=protect-interface-names --spec=webgl
uniform vec4 table[4];
attribute float clamp;
void main() { gl_Position = table[int(clamp)]; }
// EXPECTED
uniform vec4 table[4];
attribute float clamp;

float emu_clamp(float x, float x1, float x2) {
  return clamp(x, x1, x2);
}

void main() {
  gl_Position = vec4(0.0);
  gl_Position = table[int(emu_clamp(float(int(clamp)), 0.0, 3.0))];
}
