// RUN: --to=spirv --after=correct-point-coord
void main() { gl_FragColor = vec4(gl_PointCoord, gl_FragCoord.xy); }
// EXPECTED
mediump vec2 pointCoord;
uniform bool refract_swapXY;
uniform highp vec2 refract_halfSize;
uniform lowp vec2 refract_windowSigns;
mediump vec4 fragCoord;
layout(location = 0) out mediump vec4 fragColor;

void main() {
  pointCoord = ((refract_swapXY ? gl_PointCoord.yx : gl_PointCoord) - 0.5) * (refract_windowSigns * vec2(1.0, -1.0)) + 0.5;
  fragCoord = vec4(((refract_swapXY ? gl_FragCoord.yx : gl_FragCoord.xy) - refract_halfSize) * refract_windowSigns + refract_halfSize, gl_FragCoord.zw);
  fragColor = vec4(pointCoord, fragCoord.xy);
}
