// RUN:
#pragma STDGL invariant(all)
varying vec2 uv;
invariant gl_Position;
void main() { gl_Position = uv.xyxy; }
// EXPECTED
invariant varying vec2 uv;
invariant gl_Position;
invariant gl_PointSize;

void main() {
  gl_Position = uv.xyxy;
}
