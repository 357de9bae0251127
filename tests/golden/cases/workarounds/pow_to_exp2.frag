// RUN: --after=pow-to-exp2
precision mediump float;
uniform vec2 v;
void main() { gl_FragColor = vec4(pow(pow(v, vec2(2.2)), vec2(0.5, 2.0)), pow(v, v)); }
// EXPECTED
precision mediump float;

uniform vec2 v;

void main() {
  gl_FragColor = vec4(exp2(vec2(0.5, 2.0) * log2(exp2(vec2(2.2) * log2(v)))), pow(v, v));
}
