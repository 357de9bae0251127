// RUN: --to=spirv --after=rewrite-derivatives
#version 300 es
precision highp float;
in vec2 uv;
out vec4 color;
void main() {
  vec2 t = uv;
  color = vec4(dFdx(t += uv), dFdy(dFdx(uv).x), fwidth(uv.y));
}
// EXPECTED
#version 300 es

uniform bool refract_swapXY;
uniform lowp vec2 refract_windowSigns;

precision highp float;

in vec2 uv;
out vec4 color;

vec2 windowDFdx(vec2 value) {
  vec2 same = dFdx(value);
  vec2 other = dFdy(value);
  return (refract_swapXY ? other : same) * refract_windowSigns.x;
}

float windowDFdy(float value) {
  float same = dFdy(value);
  float other = dFdx(value);
  return (refract_swapXY ? other : same) * refract_windowSigns.y;
}

void main() {
  vec2 t = uv;
  color = vec4(windowDFdx(t += uv), windowDFdy(windowDFdx(uv).x), fwidth(uv.y));
}
