// RUN: --to=spirv --after=emulate-dithering
#version 300 es
layout(location = 1) out mediump vec4 color;
layout(location = 0) out int count;
void main() { color = vec4(0.5); }
// EXPECTED
#version 300 es

uniform highp uint refract_dither;

highp vec3 dither(highp vec3 color1, highp uint format) {
  if (format == 0u) {
    return color1;
  }
  highp vec3 levels = mat3(15.0, 15.0, 15.0, 31.0, 31.0, 31.0, 31.0, 63.0, 31.0)[format - 1u];
  highp ivec2 cell = ivec2(gl_FragCoord) & 1;
  return floor(color1 * levels + mat2(0.125, 0.875, 0.625, 0.375)[cell.x][cell.y]) / levels;
}

layout(location = 1) out mediump vec4 color;
layout(location = 0) out int count;

void main() {
  color = vec4(0.5);
  color.rgb = dither(color.rgb, refract_dither >> 2 & 3u);
}
