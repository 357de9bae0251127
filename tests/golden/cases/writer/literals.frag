// RUN:
#version 300 es
precision highp float;
uniform float u;
out vec4 color;
void main() {
  color = vec4(0.1, 16777216.0, 1e-7, 3.402823466e38) * u;
  color += vec4(1.0 / 0.0, -0.0, 100., .5) * u;
  color.x += float(0x80000000 + int(u)) + float(4294967295u + uint(u));
  color.xy *= mat2(1.0) * 2.0;
  color.xy *= mat2(1, 2, 3, 4) * 2.0;
}
// EXPECTED
#version 300 es

precision highp float;

uniform float u;
out vec4 color;

void main() {
  color = vec4(0.1, 16777216.0, 1e-07, 3.4028235e+38) * u;
  color += vec4(uintBitsToFloat(2139095040u), -0.0, 100.0, 0.5) * u;
  color.x += float((-2147483647 - 1) + int(u)) + float(4294967295u + uint(u));
  color.xy *= mat2(2.0);
  color.xy *= mat2(2.0, 4.0, 6.0, 8.0);
}
