// RUN: --to=spirv --after=extract-struct-samplers
#version 320 es
precision highp float;
struct S { sampler2D t; float k; };
uniform S s[2];
uniform sampler2D s_t;
uniform int first;
out vec4 color;
void main() {
  int i = first;
  s[i++];
  color = texture(s[i--].t, vec2(0.5)) * s[color.x++, i].k + texture(s_t, vec2(0.5));
}
// EXPECTED
#version 320 es

precision highp float;

struct S {
  float k;
};

uniform S s[2];
uniform sampler2D s_t1[2];
uniform sampler2D s_t;
uniform int first;
out vec4 color;

void main() {
  int i = first;
  i++;
  color = texture(s_t1[i--], vec2(0.5)) * s[(color.x++, i)].k + texture(s_t, vec2(0.5));
}
