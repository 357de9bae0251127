#version 300 es
// Linked with planet.frag, because their names differ only in the suffix.
// The preview knows these attribute and matrix names, and feeds them.
in vec3 a_position;

uniform mat4 u_modelViewMatrix;
uniform mat4 u_projectionMatrix;
uniform float u_mountains;  // has a slider under Inputs

out vec3 v_ground;
out vec3 v_normal;

void main() {
  vec3 up = normalize(a_position);
  float bump = sin(7.0 * up.x) * sin(6.0 * up.y) * sin(8.0 * up.z);
  vec3 raised = a_position * (1.0 + 0.25 * u_mountains * bump);

  v_ground = up;
  v_normal = mat3(u_modelViewMatrix) * up;
  gl_Position = u_projectionMatrix * u_modelViewMatrix * vec4(raised, 1.0);
}
