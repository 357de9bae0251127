// RUN: --to=spirv --after=rewrite-interpolate-at-offset
#version 320 es
precision highp float;
in vec2 uv;
out vec2 color;
void main() { color = interpolateAtOffset(uv, color += 0.25); }
// EXPECTED
#version 320 es

uniform bool refract_swapXY;
uniform lowp vec2 refract_positionSigns;

precision highp float;

in vec2 uv;
out vec2 color;

void main() {
  vec2 t;
  color = interpolateAtOffset(uv, (t = color += 0.25, (refract_swapXY ? t.yx : t) * refract_positionSigns));
}
