// RUN: --after=force-mediump
#version 300 es
precision highp float;
uniform float time;
in vec2 uv;
out vec4 color;
float wave(float x) { return sin(x); }
void main() {
  highp int steps = 3;
  lowp float dim = 0.5;
  color = vec4(wave(uv.x + time) * dim, steps, 0, 1);
}
// EXPECTED
#version 300 es

precision highp float;

uniform float time;
in mediump vec2 uv;
out mediump vec4 color;

mediump float wave(mediump float x) {
  return sin(x);
}

void main() {
  highp int steps = 3;
  lowp float dim = 0.5;
  color = vec4(wave(uv.x + time) * dim, steps, 0, 1);
}
