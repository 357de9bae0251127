// gl_FragData reaches each draw buffer.
// STAGE: frag
#extension GL_EXT_draw_buffers : require
precision highp float;
varying vec2 uv;
void main() {
  for (int i = 0; i < 8; ++i) gl_FragData[i] = vec4(uv, float(i) / 8.0, 1);
}
