// RUN: --after=pack-at-highp
#version 310 es
precision highp float;
uniform mediump vec4 medium;
uniform vec4 high;
out highp uvec2 words;
void main() { words = uvec2(packUnorm4x8(medium), packUnorm4x8(high)); }
// EXPECTED
#version 310 es

precision highp float;

uniform mediump vec4 medium;
uniform vec4 high;
out highp uvec2 words;

void main() {
  vec4 t;
  words = uvec2(packUnorm4x8((t = medium, t)), packUnorm4x8(high));
}
