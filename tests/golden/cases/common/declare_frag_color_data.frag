// RUN: --to=spirv --after=declare-frag-color-data
#extension GL_EXT_blend_func_extended : require
invariant gl_FragData;
void main() {
  gl_FragColor = vec4(1.0);
  gl_SecondaryFragColorEXT = vec4(0.5);
}
// EXPECTED
#extension GL_EXT_blend_func_extended : require

layout(location = 0, index = 1) out mediump vec4 secondaryFragColor;
layout(location = 0) out mediump vec4 fragColor;

void main() {
  fragColor = vec4(1.0);
  secondaryFragColor = vec4(0.5);
}
