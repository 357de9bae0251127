// RUN: --to=spirv --after=correct-shading-rate
#version 320 es
#extension GL_EXT_fragment_shading_rate : require
out int rate;
void main() { rate = gl_ShadingRateEXT; }
// EXPECTED
#version 320 es
#extension GL_EXT_fragment_shading_rate : require

uniform bool refract_swapXY;
out int rate;

void main() {
  rate = refract_swapXY ? (gl_ShadingRateEXT >> 2 | gl_ShadingRateEXT << 2) & 15 : gl_ShadingRateEXT;
}
