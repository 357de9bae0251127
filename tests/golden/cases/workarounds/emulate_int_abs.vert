// RUN: --after=emulate-int-abs
#version 300 es
in ivec2 v;
void main() { gl_Position = vec4(abs(v.x), abs(gl_VertexID - 3), abs(v)); }
// EXPECTED
#version 300 es

in ivec2 v;

void main() {
  int t;
  gl_Position = vec4(v.x * sign(v.x), (t = gl_VertexID - 3, t * sign(t)), abs(v));
}
