// RUN: --after=vectorize-scalar-arithmetic
precision mediump float;
uniform float a, b;
void main() {
  vec4 sum = vec4(a * b);
  sum += a / b;
  gl_FragColor = b - sum * a;
}
// EXPECTED
precision mediump float;

uniform float a;
uniform float b;

void main() {
  vec4 sum = vec4(a) * vec4(b);
  sum += vec4(a / b);
  gl_FragColor = vec4(b) - sum * a;
}
