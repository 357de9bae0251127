// RUN: --after=flatten-invariant-all
#version 300 es
out vec2 before;
#pragma STDGL invariant(all)
out vec2 uv;
flat out int id;
centroid out float weight;
void main() { gl_Position = vec4(uv, id, weight); }
// EXPECTED
#version 300 es

invariant out vec2 before;
invariant out vec2 uv;
invariant flat out int id;
invariant centroid out float weight;
invariant gl_Position;

void main() {
  gl_Position = vec4(uv, id, weight);
}
