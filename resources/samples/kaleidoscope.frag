// ESSL 1.00 with a texture. Give it a picture of yours under Inputs, and
// move the mouse over the preview.
precision highp float;

uniform vec2 u_resolution;
uniform vec2 u_mouse;
uniform float u_time;
uniform sampler2D u_picture;
uniform int u_moreMirrors;

const float kPi = 3.14159265;

void main() {
  vec2 p = (2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y;
  float wedge = kPi / float(6 + u_moreMirrors);
  float angle = abs(mod(atan(p.y, p.x), 2.0 * wedge) - wedge);
  angle += 0.12 * u_time;

  vec2 uv = 0.45 * length(p) * vec2(cos(angle), sin(angle));
  uv += u_mouse / u_resolution + 0.03 * u_time;
  vec3 colour = texture2D(u_picture, abs(mod(uv, 2.0) - 1.0)).rgb;
  gl_FragColor = vec4(colour * (1.05 - 0.14 * dot(p, p)), 1.0);
}
