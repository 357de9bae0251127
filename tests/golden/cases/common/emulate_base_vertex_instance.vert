// RUN: --after=emulate-base-vertex-instance
#version 300 es
#extension GL_ANGLE_base_vertex_base_instance_shader_builtin : require
void main() { gl_Position = vec4(gl_BaseVertex, gl_BaseInstance, gl_VertexID, 1); }
// EXPECTED
#version 300 es
#extension GL_ANGLE_base_vertex_base_instance_shader_builtin : require

uniform int refract_baseVertex;
uniform int refract_baseInstance;

void main() {
  gl_Position = vec4(refract_baseVertex, refract_baseInstance, gl_VertexID, 1);
}
