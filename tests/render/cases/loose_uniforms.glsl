// The same members in a uniform struct.
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
struct Inner {
  vec2 p;
  mat3 q;
  float r;
};
struct All {
  float a;
  vec2 b;
  vec3 c;
  float d;
  float e[3];
  mat2 f;
  int g;
  mat2x3 h;
  mat3x2 i[2];
  Inner j;
  bool k;
  Inner l[2];
  uvec3 m;
  bvec2 n;
  vec2 o[2][2];
};
uniform All given;
out vec4 color;
void main() {
  int x = int(gl_FragCoord.x) / 4, y = int(gl_FragCoord.y) / 4;
  vec4 cells[12] = vec4[12](
      vec4(given.a, given.b, given.d), vec4(given.c, given.e[y % 3]), vec4(given.f[0], given.f[1]), vec4(given.h[y % 2], float(given.g) / 255.0),
      vec4(given.i[y % 2][y % 3], given.i[1][2]), vec4(given.j.q[y % 3], given.j.r), vec4(given.j.p, given.l[y % 2].p),
      vec4(given.l[y % 2].q[y % 3], given.l[1].r), vec4(vec3(given.m) / 255.0, given.k), vec4(given.n, given.o[y % 2][y / 2 % 2]),
      vec4(given.h * given.b * 0.5, 1), vec4(given.c * given.l[1].q * 0.4, 1));
  color = cells[x];
}
