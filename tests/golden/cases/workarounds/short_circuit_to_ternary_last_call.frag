// RUN: --after=short-circuit-to-ternary
bool paint() { gl_FragColor = vec4(1.0); return true; }
void main() { if (true || paint()) discard; }
// EXPECTED
void main() {
  if (true) {
    discard;
  }
}
