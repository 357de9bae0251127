// RUN: --to=spirv --after=vertex-instance-index
#version 300 es
void main() { gl_Position = vec4(gl_VertexID, gl_InstanceID, 0, 1); }
// EXPECTED
#version 300 es

uniform int refract_baseInstance;

void main() {
  gl_Position = vec4(gl_VertexIndex, gl_InstanceIndex - refract_baseInstance, 0, 1);
}
