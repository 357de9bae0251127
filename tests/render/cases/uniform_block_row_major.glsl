// A matrix order for the whole block reaches into structs.
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
struct Inner {
  vec2 p;
  mat3 q;
  float r;
};
layout(std140, row_major) uniform Given {
  float a;
  vec2 b;
  vec3 c;
  float d;
  float e[3];
  mat2 f;
  int g;
  layout(column_major) mat2x3 h;
  mat3x2 i[2];
  Inner j;
  bool k;
  Inner l[2];
  uvec3 m;
  bvec2 n;
  vec2 o[2][2];
} u;
out vec4 color;
void main() {
  int x = int(gl_FragCoord.x) / 4, y = int(gl_FragCoord.y) / 4;
  vec4 cells[12] = vec4[12](
      vec4(u.a, u.b, u.d), vec4(u.c, u.e[y % 3]), vec4(u.f[0], u.f[1]), vec4(u.h[y % 2], float(u.g) / 255.0),
      vec4(u.i[y % 2][y % 3], u.i[1][2]), vec4(u.j.q[y % 3], u.j.r), vec4(u.j.p, u.l[y % 2].p),
      vec4(u.l[y % 2].q[y % 3], u.l[1].r), vec4(vec3(u.m) / 255.0, u.k), vec4(u.n, u.o[y % 2][y / 2 % 2]),
      vec4(u.h * u.b * 0.5, 1), vec4(u.c * u.l[1].q * 0.4, 1));
  color = cells[x];
}
