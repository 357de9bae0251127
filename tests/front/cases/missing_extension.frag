precision mediump float;
varying vec2 uv;
void main() {
  float slope = dFdx(uv.x);  // error: needs the extension GL_OES_standard_derivatives `dFdx` fix: #extension GL_OES_standard_derivatives : enable
  gl_FragColor = vec4(slope, dFdy(uv.y), fwidth(uv.x), 1.0f);  // error: ESSL 1.00 has no suffix 'f'
}
