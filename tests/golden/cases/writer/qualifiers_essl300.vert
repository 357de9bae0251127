// RUN:
#version 300 es
layout(location = 2) in mediump vec4 position;
invariant flat centroid out ivec2 cell;
layout(std140, row_major) uniform Camera { mat4 view; layout(column_major) mat4 projection; lowp float fade; } camera[2];
void place(const in vec4 from, out vec4 to, inout float[2] scratch) { to = from * scratch[0]; }
void main() {
  float scratch[2] = float[](1.0, camera[1].fade);
  place(camera[0].view * position, gl_Position, scratch);
}
// EXPECTED
#version 300 es

layout(location = 2) in mediump vec4 position;
invariant flat centroid out ivec2 cell;

layout(std140, row_major) uniform Camera {
  mat4 view;
  layout(column_major) mat4 projection;
  lowp float fade;
} camera[2];

void place(const vec4 from, out vec4 to, inout float scratch[2]) {
  to = from * scratch[0];
}

void main() {
  float scratch[2] = float[2](1.0, camera[1].fade);
  place(camera[0].view * position, gl_Position, scratch);
}
