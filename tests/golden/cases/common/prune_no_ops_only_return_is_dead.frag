// RUN: --after=prune-no-ops
precision mediump float;
float never() {
  discard;
  return 1.0;
}
void main() { gl_FragColor = vec4(never()); }
// EXPECTED
precision mediump float;

float never() {
  {
    discard;
  }
  float unreachable;
  return unreachable;
}

void main() {
  gl_FragColor = vec4(never());
}
