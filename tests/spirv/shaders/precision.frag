#version 310 es
// has: OpDecorate %low RelaxedPrecision
// has: OpDecorate %tint RelaxedPrecision
// lacks: OpDecorate %high RelaxedPrecision
// lacks: OpSelect %float
// lacks: NoContraction
// lacks: %unused
precision mediump float;
uniform sampler2D unused;
in vec4 tint;
out vec4 color;
void main() {
  lowp float low = tint.x;
  highp float high = tint.y;
  color = vec4(low > 0.5 ? low : high) * tint;
}
