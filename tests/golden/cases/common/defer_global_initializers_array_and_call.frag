// RUN: --after=defer-global-initializers --idle=prune-unused-functions
#version 300 es
#extension GL_EXT_shader_non_constant_global_initializers : require
precision highp float;
uniform float u;
out vec4 color;
float onlyCalledByAnInitializer() { return u; }
float pair[2] = float[2](onlyCalledByAnInitializer(), 1.0);
void main() { color = vec4(pair[0]); }
// EXPECTED
// after defer-global-initializers
#version 300 es
#extension GL_EXT_shader_non_constant_global_initializers : require

precision highp float;

uniform float u;
out vec4 color;

float onlyCalledByAnInitializer() {
  return u;
}

float pair[2];

void main() {
  pair = float[2](onlyCalledByAnInitializer(), 1.0);
  color = vec4(pair[0]);
}
// after prune-unused-functions
