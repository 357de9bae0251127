// RUN: --to=hlsl --after=split-sequence-operator
precision highp float;
uniform float a, b;
void main() { gl_FragColor.x = (gl_FragColor.y = 1.0, false) ? a : b; }
// EXPECTED
layout(location = 0) out mediump vec4 fragColor;

precision highp float;

uniform float a;
uniform float b;

void main() {
  fragColor.y = 1.0;
  float t;
  if (false) {
    t = a;
  } else {
    t = b;
  }
  fragColor.x = t;
}
