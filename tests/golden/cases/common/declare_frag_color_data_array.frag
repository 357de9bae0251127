// RUN: --to=spirv --after=declare-frag-color-data
#extension GL_EXT_draw_buffers : require
void main() { gl_FragData[2] = vec4(1.0); }
// EXPECTED
#extension GL_EXT_draw_buffers : require

layout(location = 0) out mediump vec4 fragData[3];

void main() {
  fragData[2] = vec4(1.0);
}
