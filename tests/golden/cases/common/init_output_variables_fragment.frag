// RUN: --after=init-output-variables
#version 300 es
precision highp float;
layout(location = 0) out vec4 colors[2];
void main() { colors[1] = vec4(gl_FragDepth); }
// EXPECTED
#version 300 es

precision highp float;

layout(location = 0) out vec4 colors[2];

void main() {
  colors[0] = vec4(0.0);
  colors[1] = vec4(0.0);
  colors[1] = vec4(gl_FragDepth);
}
