// RUN: --after=clamp-indirect-indices --spec=webgl
precision mediump float;
void main() {
  for (int i = 0; i < 2; ++i) gl_FragData[i] = vec4(1);
}
// EXPECTED
precision mediump float;

void main() {
  for (int i = 0; i < 2; ++i) {
    gl_FragData[int(clamp(float(i), 0.0, 0.0))] = vec4(1);
  }
}
