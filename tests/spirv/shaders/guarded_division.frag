#version 300 es
// A division that the author has guarded must not run before its guard.
// lacks: OpLogicalAnd
// lacks: OpSelect %int
precision highp float;
in float a;
out ivec2 result;
void main() {
  int n = int(a);
  if (n != 0 && 8 / n > 1) result.x = n != 0 ? 8 % n : 0;
}
