// RUN: --after=emulate-clip-origin
attribute vec4 position;
void main() { gl_Position = position; }
// EXPECTED
uniform lowp vec2 refract_positionSigns;
attribute vec4 position;

void main() {
  gl_Position = position;
  gl_Position.y *= refract_positionSigns.y;
}
