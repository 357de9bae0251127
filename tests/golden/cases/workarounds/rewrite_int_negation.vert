// RUN: --after=rewrite-int-negation
#version 300 es
in ivec2 v;
void main() { gl_Position = vec4(-v.x, - -v.y * -1, -v); }
// EXPECTED
#version 300 es

in ivec2 v;

void main() {
  gl_Position = vec4(~v.x + 1, (~(~v.y + 1) + 1) * -1, -v);
}
