// RUN: --after=add-base-vertex-to-vertex-id
#version 300 es
void main() { gl_Position = vec4(2 * gl_VertexID); }
// EXPECTED
#version 300 es

uniform int refract_baseVertex;

void main() {
  gl_Position = vec4(2 * (gl_VertexID + refract_baseVertex));
}
