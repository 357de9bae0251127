// RUN: --to=spirv --after=replace-num-samples
#version 320 es
out mediump vec4 color;
void main() { color = vec4(gl_NumSamples); }
// EXPECTED
#version 320 es

uniform lowp int refract_sampleCount;
out mediump vec4 color;

void main() {
  color = vec4(refract_sampleCount);
}
