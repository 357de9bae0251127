// RUN: --enable=emulate-atan2
precision mediump float;
uniform vec2 v;
void main() { gl_FragColor = vec4(atan(v.y, v.x)); }
// EXPECTED
// Emulated built-in functions
#if defined(GL_FRAGMENT_PRECISION_HIGH)
#define emu_precision highp
#else
#define emu_precision mediump
#endif

emu_precision float emu_atan_float(emu_precision float y, emu_precision float x) {
  if (x > 0.0) {
    return atan(y / x);
  }
  if (x < 0.0) {
    return atan(y / x) + (y >= 0.0 ? 3.1415927 : -3.1415927);
  }
  return 1.5707964 * sign(y);
}
// End of emulated built-in functions

precision mediump float;

uniform vec2 v;

void main() {
  gl_FragColor = vec4(emu_atan_float(v.y, v.x));
}
