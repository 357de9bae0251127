// RUN: --to=hlsl --after=offset-vertex-id
#version 300 es
void main() { gl_Position = vec4(gl_VertexID); }
// EXPECTED
#version 300 es

uniform int refract_baseVertex;

void main() {
  gl_Position = vec4(gl_VertexID + refract_baseVertex);
}
