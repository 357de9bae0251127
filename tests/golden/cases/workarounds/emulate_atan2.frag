// RUN: --after=emulate-atan2
precision mediump float;
uniform vec2 v;
void main() { gl_FragColor = vec4(atan(v, v.yx), atan(v.x), atan(atan(v.y, v.x), 1.0)); }
// EXPECTED
precision mediump float;

uniform vec2 v;

highp float emu_atan_float(highp float y, highp float x) {
  if (x > 0.0) {
    return atan(y / x);
  }
  if (x < 0.0) {
    return atan(y / x) + (y >= 0.0 ? 3.1415927 : -3.1415927);
  }
  return 1.5707964 * sign(y);
}

highp vec2 emu_atan_vec2(highp vec2 y, highp vec2 x) {
  return vec2(emu_atan_float(y.x, x.x), emu_atan_float(y.y, x.y));
}

void main() {
  gl_FragColor = vec4(emu_atan_vec2(v, v.yx), atan(v.x), emu_atan_float(emu_atan_float(v.y, v.x), 1.0));
}
