// The tour goes on, in ESSL 1.00. Choose the mesh "points" under Inputs
// to see gl_PointCoord at work.
#extension GL_EXT_shader_non_constant_global_initializers : require
precision highp float;

uniform vec2 u_resolution;
uniform float u_time;
uniform sampler2D u_layers[2];

float pulse = 0.5 + 0.5 * sin(u_time);  // defer-global-initializers

void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
  vec3 colour = vec3(0.0);
  for (int i = 0; i < 2; ++i) {
    vec2 at = mix(uv, uv.yx, float(i) * pulse);
    colour += 0.5 * texture2D(u_layers[i], at).rgb;  // unfold-resource-indexing
  }

  for (int i = 0; i < 300; ++i) {  // split-long-loops
    if (float(i) > 3.0 * uv.x) break;
    colour *= 0.9 + 0.1 * texture2D(u_layers[0], uv).g;  // analyse-gradients
  }

  colour.b += 0.5 * gl_PointCoord.y;  // correct-point-coord
  gl_FragColor = vec4(colour, 1.0);   // declare-frag-color-data
}
