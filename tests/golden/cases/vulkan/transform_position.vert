// RUN: --to=spirv --after=transform-position
attribute vec4 position;
void main() {
  gl_Position = position;
  gl_PointSize = 4.0;
  if (position.w < 0.0) return;
  gl_Position.x += 1.0;
}
// EXPECTED
uniform bool refract_swapXY;
uniform lowp vec2 refract_positionSigns;
attribute vec4 position;

void mainBody() {
  gl_Position = position;
  gl_PointSize = 4.0;
  if (position.w < 0.0) {
    return;
  }
  gl_Position.x += 1.0;
}

void main() {
  mainBody();
  vec4 position1 = gl_Position;
  gl_Position = vec4((refract_swapXY ? position1.yx : position1.xy) * refract_positionSigns, (position1.z + position1.w) * 0.5, position1.w);
}
