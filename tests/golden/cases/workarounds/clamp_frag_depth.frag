// RUN: --after=clamp-frag-depth
#version 300 es
precision highp float;
uniform float depth;
void main() {
  if (depth < -1.0) discard;
  gl_FragDepth = depth;
}
// EXPECTED
#version 300 es

precision highp float;

uniform float depth;

void mainBody() {
  if (depth < -1.0) {
    discard;
  }
  gl_FragDepth = depth;
}

void main() {
  mainBody();
  gl_FragDepth = clamp(gl_FragDepth, 0.0, 1.0);
}
