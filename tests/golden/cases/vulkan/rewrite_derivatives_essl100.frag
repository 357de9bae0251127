// RUN: --to=spirv --after=rewrite-derivatives
#extension GL_OES_standard_derivatives : require
varying mediump float height;
void main() { gl_FragColor = vec4(dFdy(height)); }
// EXPECTED
#extension GL_OES_standard_derivatives : require

uniform bool refract_swapXY;
uniform lowp vec2 refract_windowSigns;
layout(location = 0) out mediump vec4 fragColor;
varying mediump float height;

mediump float windowDFdy(mediump float value) {
  mediump float same = dFdy(value);
  mediump float other = dFdx(value);
  return (refract_swapXY ? other : same) * refract_windowSigns.y;
}

void main() {
  fragColor = vec4(windowDFdy(height));
}
