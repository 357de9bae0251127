// RUN: --after=init-gl-position --spec=webgl
varying float v;
void main() {}
// EXPECTED
varying float v;

void main() {
  gl_Position = vec4(0.0);
  v = 0.0;
}
