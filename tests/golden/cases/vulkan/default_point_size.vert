// RUN: --to=spirv --after=default-point-size
attribute vec4 position;
void main() { gl_Position = position; }
// EXPECTED
attribute vec4 position;

void main() {
  gl_Position = position;
  gl_PointSize = 1.0;
}
