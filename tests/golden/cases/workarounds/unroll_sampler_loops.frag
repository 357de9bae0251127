// RUN: --after=unroll-sampler-loops
precision mediump float;
uniform sampler2D layers[3];
void main() {
  vec4 sum = vec4(0);
  for (int i = 0; i < 2; ++i) sum += texture2D(layers[i + 1], vec2(i));
  for (int i = 0; i < 2; ++i) sum += texture2D(layers[0], vec2(i));
  gl_FragColor = sum;
}
// EXPECTED
precision mediump float;

uniform sampler2D layers[3];

void main() {
  vec4 sum = vec4(0);
  {
    sum += texture2D(layers[1], vec2(0));
  }
  {
    sum += texture2D(layers[2], vec2(1));
  }
  for (int i = 0; i < 2; ++i) {
    sum += texture2D(layers[0], vec2(i));
  }
  gl_FragColor = sum;
}
