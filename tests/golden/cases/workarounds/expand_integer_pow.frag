// RUN: --after=expand-integer-pow
precision mediump float;
uniform float x;
void main() {
  gl_FragColor = vec4(pow(x, 2.99999), pow(pow(x + 1.0, 2.0), -2.0), pow(x, 10.0), pow(x, 1.0) + pow(x, 2.5));
}
// EXPECTED
precision mediump float;

uniform float x;

void main() {
  float t;
  float t1;
  gl_FragColor = vec4(x * x * x, (t1 = (t = x + 1.0, t * t), 1.0 / (t1 * t1)), pow(x, 10.0), pow(x, 1.0) + pow(x, 2.5));
}
