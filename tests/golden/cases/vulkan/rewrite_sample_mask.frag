// RUN: --to=spirv --after=rewrite-sample-mask
#version 320 es
void main() { gl_SampleMask[0] = gl_SampleMaskIn[0] & 5; }
// EXPECTED
#version 320 es

uniform lowp int refract_sampleCount;

void main() {
  gl_SampleMask[0] = gl_SampleMaskIn[0] & 5;
  if (refract_sampleCount == 1) {
    gl_SampleMask[0] = -1;
  }
}
