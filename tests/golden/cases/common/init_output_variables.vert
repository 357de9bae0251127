// RUN: --after=init-output-variables
#version 320 es
out vec2 uv;
out Nameless { vec3 normal; };
out Arrayed { float weight; } arrayed[2];
void main() {
  float uv = 1.0;  // not the output
  gl_PointSize = uv;
}
// EXPECTED
#version 320 es

out vec2 uv;

out Nameless {
  vec3 normal;
};

out Arrayed {
  float weight;
} arrayed[2];

void main() {
  uv = vec2(0.0);
  normal = vec3(0.0);
  arrayed[0].weight = 0.0;
  arrayed[1].weight = 0.0;
  gl_PointSize = 0.0;
  float uv_1 = 1.0;
  gl_PointSize = uv_1;
}
