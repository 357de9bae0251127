// RUN: --after=short-circuit-to-ternary --enable=add-and-true-to-loops
precision mediump float;
uniform bool a, b;
void main() {
  gl_FragColor = vec4(a && b, a || b && a, true && a, a ^^ b);
  for (int i = 0; i < 2; ++i) gl_FragColor *= 0.5;
}
// EXPECTED
precision mediump float;

uniform bool a;
uniform bool b;

void main() {
  gl_FragColor = vec4(a ? b : false, a ? true : b ? a : false, a, a ^^ b);
  for (int i = 0; i < 2 ? true : false; ++i) {
    gl_FragColor *= 0.5;
  }
}
