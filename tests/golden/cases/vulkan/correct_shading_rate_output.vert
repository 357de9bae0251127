// RUN: --to=spirv --after=correct-shading-rate --disable=transform-position --disable=default-point-size
#version 320 es
#extension GL_EXT_fragment_shading_rate_primitive : require
void main() { gl_PrimitiveShadingRateEXT = gl_ShadingRateFlag2VerticalPixelsEXT; }
// EXPECTED
#version 320 es
#extension GL_EXT_fragment_shading_rate_primitive : require

uniform bool refract_swapXY;

void main() {
  gl_PrimitiveShadingRateEXT = 1;
  gl_PrimitiveShadingRateEXT = refract_swapXY ? (gl_PrimitiveShadingRateEXT >> 2 | gl_PrimitiveShadingRateEXT << 2) & 15 : gl_PrimitiveShadingRateEXT;
}
