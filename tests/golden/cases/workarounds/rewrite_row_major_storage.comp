// RUN: --after=rewrite-row-major
#version 310 es
layout(local_size_x = 1) in;
layout(std430, row_major) buffer Poses { int next; mat2x3 poses[]; };
void main() {
  poses[0] = mat2x3(float(poses.length()));
  poses[next++][1].zx += vec2(1.0);
}
// EXPECTED
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430) buffer Poses {
  int next;
  mat3x2 poses[];
};

void main() {
  mat2x3 t;
  t = mat2x3(float(poses.length())), poses[0] = transpose(t), t;
  int t1;
  vec2 t2;
  t1 = next++, t2 = transpose(poses[t1])[1].zx, t2 += vec2(1.0), poses[t1][2][1] = t2.x, poses[t1][0][1] = t2.y, t2;
}
