// RUN:
#version 320 es
layout(vertices = 3) out;
in float weight[];
out float scaled[];
patch out vec3 middle;
void main() {
  precise float sum = weight[0] + weight[1];
  scaled[gl_InvocationID] = sum;
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  gl_TessLevelInner[0] = middle.x = 2.0;
}
// EXPECTED
#version 320 es

layout(vertices = 3) out;

in float weight[];
out float scaled[];
patch out vec3 middle;

void main() {
  precise float sum = weight[0] + weight[1];
  scaled[gl_InvocationID] = sum;
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  gl_TessLevelInner[0] = middle.x = 2.0;
}
