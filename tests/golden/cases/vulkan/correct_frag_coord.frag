// RUN: --to=spirv --after=correct-frag-coord
precision mediump float;
invariant gl_FragCoord;
float column() { return gl_FragCoord.x; }
void main() { gl_FragColor = vec4(column(), gl_FragCoord.yzw); }
// EXPECTED
uniform bool refract_swapXY;
uniform highp vec2 refract_halfSize;
uniform lowp vec2 refract_windowSigns;
mediump vec4 fragCoord;
layout(location = 0) out mediump vec4 fragColor;

precision mediump float;

float column() {
  return fragCoord.x;
}

void main() {
  fragCoord = vec4(((refract_swapXY ? gl_FragCoord.yx : gl_FragCoord.xy) - refract_halfSize) * refract_windowSigns + refract_halfSize, gl_FragCoord.zw);
  fragColor = vec4(column(), fragCoord.yzw);
}
