// RUN: --after=broadcast-frag-color --limit=max-draw-buffers=3
#extension GL_EXT_draw_buffers : require
precision mediump float;
invariant gl_FragColor;
uniform bool early;
void main() {
  gl_FragColor = vec4(1);
  if (early) return;
  gl_FragColor.g = 0.0;
}
// EXPECTED
#extension GL_EXT_draw_buffers : require

precision mediump float;

invariant gl_FragData;
uniform bool early;

void mainBody() {
  gl_FragData[0] = vec4(1);
  if (early) {
    return;
  }
  gl_FragData[0].g = 0.0;
}

void main() {
  mainBody();
  gl_FragData[1] = gl_FragData[0];
  gl_FragData[2] = gl_FragData[0];
}
