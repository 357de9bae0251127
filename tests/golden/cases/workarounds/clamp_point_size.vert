// RUN: --after=clamp-point-size
attribute float size;
void main() {
  gl_PointSize = size;
  if (size > 1.0) return;
  gl_Position = vec4(0);
}
// EXPECTED
attribute float size;

void mainBody() {
  gl_PointSize = size;
  if (size > 1.0) {
    return;
  }
  gl_Position = vec4(0);
}

void main() {
  mainBody();
  gl_PointSize = clamp(gl_PointSize, 1.0, 255.0);
}
