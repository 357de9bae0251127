// RUN: --after=rewrite-texel-fetch-offset
#version 300 es
precision highp float;
uniform sampler2D plain;
uniform lowp sampler2DArray layers;
uniform ivec3 p;
out vec4 color;
void main() { color = texelFetchOffset(plain, p.xy, 0, ivec2(7)) + texelFetchOffset(layers, p, 1, ivec2(1, -2)); }
// EXPECTED
#version 300 es

precision highp float;

uniform sampler2D plain;
uniform lowp sampler2DArray layers;
uniform ivec3 p;
out vec4 color;

void main() {
  color = texelFetch(plain, p.xy + ivec2(7), 0) + texelFetch(layers, p + ivec3(ivec2(1, -2), 0), 1);
}
