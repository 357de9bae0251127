// Coverage, sample numbers and the sample mask. The pattern of samples may be mirrored, so none is placed.
// SCENE: samples
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
in vec2 uv;
out vec4 color;
void main() {
  gl_SampleMask[0] = (1 << (int(gl_FragCoord.x) / 10)) - 1;
  color = vec4(float(gl_SampleID) / 3.0, float(gl_NumSamples) / 8.0, uv.y, 1);
}
