// RUN: --after=defer-global-initializers --spec=webgl
precision mediump float;
uniform float u;
float scale = u * 2.0, one = 1.0;
void main() { gl_FragColor = vec4(scale, one, 0, 1); }
// Declared after main, yet initialised at its start.
float late = scale + 1.0;
// EXPECTED
precision mediump float;

uniform float u;
float scale, one = 1.0;
float late;

void main() {
  scale = u * 2.0;
  late = scale + 1.0;
  gl_FragColor = vec4(scale, one, 0, 1);
}
