// Written depth decides which side of a body shows.
// SCENE: sphere
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
in vec3 v_normal;
out vec4 color;
void main() {
  gl_FragDepth = gl_FragCoord.x < 24.0 ? gl_FragCoord.z : gl_DepthRange.far - gl_FragCoord.z;
  color = vec4(v_normal * 0.5 + 0.5, gl_DepthRange.diff);
}
