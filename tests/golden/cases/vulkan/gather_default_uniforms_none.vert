// RUN: --to=spirv --idle=gather-default-uniforms
uniform sampler2D heights;
void main() { gl_Position = texture2D(heights, vec2(0.5)); }
// EXPECTED
