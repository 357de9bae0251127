// RUN: --after=init-locals
#version 310 es
precision mediump float;
out vec4 color;
void main() {
  mat3 poses[3][3];
  color = poses[1][2][0].xyzz;
}
// EXPECTED
#version 310 es

precision mediump float;

out vec4 color;

void main() {
  mat3 poses[3][3];
  for (int i = 0; i < 3; ++i) {
    for (int i1 = 0; i1 < 3; ++i1) {
      poses[i][i1] = mat3(0.0);
    }
  }
  color = poses[1][2][0].xyzz;
}
