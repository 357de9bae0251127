// Every kind of member of a storage block, written whole and in parts; the bytes are compared.
// STAGE: comp
#version 320 es
precision highp float;
precision highp int;
layout(local_size_x = 1) in;
struct Inner {
  vec2 p;
  mat3 q;
  float r;
};
layout(std140, binding = 1) buffer Results {
  float a;
  vec2 b;
  vec3 c;
  float d;
  float e[3];
  mat2 f;
  int g;
  layout(row_major) mat2x3 h;
  mat3x2 i[2];
  Inner j;
  bool k;
  Inner l[2];
  uvec3 m;
  bvec2 n;
  vec2 o[2][2];
  vec4 bars[6];
} u;
void main() {
  Inner made = Inner(vec2(1, 2), mat3(3, 4, 5, 6, 7, 8, 9, 10, 11), 12.0);
  int one = int(gl_NumWorkGroups.x);
  u.a = 13.0;
  u.b.yx = vec2(14, 15);
  u.c = vec3(16, 17, 18);
  u.c[one] += 100.0;
  u.d = u.c.z++;
  u.e = float[3](19.0, 20.0, 21.0);
  u.f = mat2(22, 23, 24, 25);
  u.g = -26;
  u.h = mat2x3(27, 28, 29, 30, 31, 32);
  u.h[one].z *= 2.0;
  u.i[one][2] = vec2(33, 34);
  u.j = made;
  u.k = true;
  u.l[one] = u.j;
  u.l[0].q[one] = u.h[0];
  u.m = uvec3(35, 36, 37);
  u.n = bvec2(false, u.j == made);
  u.o[one] = vec2[2](vec2(38, 39), vec2(40, 41));
  for (int i = 0; i < u.bars.length(); ++i) u.bars[i] = vec4(float(i) / 8.0, 0.5, 0.25, 1);
}
