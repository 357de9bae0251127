// RUN: --after=unroll-sampler-loops
precision mediump float;
uniform sampler2D layers[3];
void main() {
  gl_FragColor = vec4(0);
  for (int i = 2; i >= 0; i -= 2) {
    vec4 texel = texture2D(layers[i], vec2(0));
    if (texel.a == 0.0) continue;
    gl_FragColor += texel;
    if (texel.a == 1.0) break;
  }
}
// EXPECTED
precision mediump float;

uniform sampler2D layers[3];

void main() {
  gl_FragColor = vec4(0);
  bool stopped = false;
  if (!stopped) {
    for (int i = 0; i < 1; ++i) {
      vec4 texel = texture2D(layers[2], vec2(0));
      if (texel.a == 0.0) {
        continue;
      }
      gl_FragColor += texel;
      if (texel.a == 1.0) {
        stopped = true;
        break;
      }
    }
  }
  if (!stopped) {
    for (int i = 0; i < 1; ++i) {
      vec4 texel = texture2D(layers[0], vec2(0));
      if (texel.a == 0.0) {
        continue;
      }
      gl_FragColor += texel;
      if (texel.a == 1.0) {
        stopped = true;
        break;
      }
    }
  }
}
