// Every way to write a row-major matrix of a storage block; the bytes are compared.
// STAGE: comp
#version 310 es
layout(local_size_x = 1) in;
struct Joint {
  mat3x2 pose;
  int parent;
};
layout(std430, row_major, binding = 0) buffer Results {
  mat2x3 whole;
  mat4x3 parts[2];
  Joint joints[2];
  int count;
  mat2x4 open[];
} u;
layout(rgba8, binding = 0) writeonly uniform highp image2D picture;
void scale(inout vec3 column, out float first) {
  first = column.x;
  column *= 2.0;
}
void main() {
  imageStore(picture, ivec2(gl_WorkGroupID), vec4(vec2(gl_WorkGroupID) / 64.0, 0, 1));
  if (gl_WorkGroupID != uvec3(0)) return;
  int one = int(gl_LocalInvocationIndex) + 1;
  int next = 0;
  u.whole = mat2x3(1, 2, 3, 4, 5, 6);
  u.whole *= mat2(1, 0, 1, 1);
  u.parts[next++][one] = u.whole[one];
  u.parts[next][2].zx = vec2(7, 8);
  u.parts[one][3][next++] += 9.0;
  float before = u.parts[0][one].y++;
  scale(u.parts[0][one], u.whole[0].z);
  u.joints[one] = Joint(mat3x2(before, 11, 12, 13, 14, 15), next);
  u.joints[0] = u.joints[one];
  u.count = atomicAdd(u.joints[0].parent, u.open.length());
  u.open[one][one] = vec4(u.whole[one] = vec3(16, 17, 18), 19);
}
