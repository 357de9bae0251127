// Colour outputs of each scalar type, with a gap and an array.
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
in vec2 uv;
layout(location = 0) out vec4 color;
layout(location = 1) out ivec4 signedColor;
layout(location = 3) out vec2 pairs[2];
layout(location = 5) out uint lone;
void main() {
  color = vec4(uv, 0, 1);
  signedColor = ivec4(ivec2(gl_FragCoord.xy) * 2, -100, 127);
  pairs[0] = uv.yx;
  pairs[1] = 1.0 - uv;
  lone = uint(gl_FragCoord.x) * 5u;
}
