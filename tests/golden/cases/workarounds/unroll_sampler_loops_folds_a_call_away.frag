// RUN: --after=unroll-sampler-loops
precision mediump float;
uniform sampler2D layers[1];
vec4 neverCalled() { return vec4(0); }
void main() {
  for (int i = 0; i < 1; ++i) gl_FragColor = i == 0 ? texture2D(layers[i], vec2(0)) : neverCalled();
}
// EXPECTED
precision mediump float;

uniform sampler2D layers[1];

void main() {
  {
    vec4 t;
    gl_FragColor = (t = texture2D(layers[0], vec2(0)), t);
  }
}
