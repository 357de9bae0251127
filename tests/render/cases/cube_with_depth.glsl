// A body under the usual matrices, with a depth test and both faces.
// SCENE: cube
// STAGE: vert
#version 320 es
precision highp float;
precision highp int;
uniform mat4 projectionMatrix, modelViewMatrix;
uniform mat3 normalMatrix;
in vec3 position, normal;
in vec2 uv;
out vec3 v_normal;
out vec2 v_uv;
void main() {
  v_normal = normalMatrix * normal;
  v_uv = uv;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1);
}
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
in vec3 v_normal;
in vec2 v_uv;
out vec4 color;
void main() {
  if (distance(v_uv, vec2(0.5)) < 0.3) discard;
  color = vec4(v_normal * 0.5 + 0.5, 1) * (gl_FrontFacing ? 1.0 : gl_FragCoord.z * 0.5);
}
