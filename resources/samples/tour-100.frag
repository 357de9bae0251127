// The tour goes on, with what only ESSL 1.00 needs. Choose the mesh
// "points" under Inputs to see gl_PointCoord at work.
precision highp float;

uniform vec2 u_resolution;
uniform float u_time;

float pulse = 0.5 + 0.5 * sin(u_time);  // defer-global-initializers

float stripes(float x) {
  float across = 9.0 * x;
  float x = sin(across + 2.0 * pulse);  // rename-shadowed-parameters
  return 0.5 + 0.5 * x;
}

void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
  float sum = 0.0;
  for (int i = 0; i < 300; ++i)  // split-long-loops, for HLSL 3.0
    sum += uv.y / 300.0;

  vec3 colour = vec3(stripes(uv.x), sum, stripes(uv.x + uv.y));
  if (gl_FragCoord.z < 0.0) colour.rg = gl_PointCoord;  // correct-point-coord
  gl_FragColor = vec4(colour, 1.0);  // declare-frag-color-data
}
