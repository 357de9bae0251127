// RUN: --after=prune-unused-functions
precision mediump float;
float unused();
float onlyDeclared();
float helperOfUnused() { return 1.0; }
float unused() { return helperOfUnused(); }
float used();
void main() { gl_FragColor = vec4(used()); }
float used() { return 0.5; }
// EXPECTED
precision mediump float;

float used();

void main() {
  gl_FragColor = vec4(used());
}

float used() {
  return 0.5;
}
