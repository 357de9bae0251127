// RUN: --after=rewrite-float-negation
precision mediump float;
uniform vec2 p;
void main() { gl_FragColor = vec4(atan(p.y, -p.x), -p, 2.0 * - -p.y - -1.0); }
// EXPECTED
precision mediump float;

uniform vec2 p;

void main() {
  gl_FragColor = vec4(atan(p.y, 0.0 - p.x), -p, 2.0 * (0.0 - (0.0 - p.y)) - -1.0);
}
