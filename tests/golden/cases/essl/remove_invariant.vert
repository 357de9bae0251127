// RUN: --after=remove-invariant
#version 300 es
invariant out vec2 uv;
out float weight;
invariant weight;
invariant gl_Position;
void main() { gl_Position = vec4(uv, weight, 1); }
// EXPECTED
#version 300 es

out vec2 uv;
out float weight;

void main() {
  gl_Position = vec4(uv, weight, 1);
}
