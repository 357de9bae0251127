// RUN: --to=spirv --after=declare-driver-uniforms
void main() { gl_FragColor = vec4(gl_DepthRange.near); }
// EXPECTED
layout(std140) uniform DriverUniforms {
  layout(offset = 0) highp vec3 refract_depthRange;
};

layout(location = 0) out mediump vec4 fragColor;

void main() {
  fragColor = vec4(refract_depthRange.x);
}
