// RUN: --to=spirv --after=correct-sample-position
#version 320 es
out mediump vec2 color;
void main() { color = gl_SamplePosition; }
// EXPECTED
#version 320 es

uniform bool refract_swapXY;
uniform lowp vec2 refract_windowSigns;
mediump vec2 samplePosition;
out mediump vec2 color;

void main() {
  samplePosition = ((refract_swapXY ? gl_SamplePosition.yx : gl_SamplePosition) - 0.5) * refract_windowSigns + 0.5;
  color = samplePosition;
}
