// spec: webgl
precision mediump float;
uniform int count;
uniform vec4 colors[4];
void advance(inout int i) { i++; }
int pick() { return 0; }
void main() {
  for (int i = 0; i < 4; i++) gl_FragColor += colors[3 - i];
  for (int i = 0; i < count; i++) {}  // error: must compare its index `i < count`
  for (int i = count; i < 4; i++) {}  // error: with a constant value
  for (int i = 1; i < 4; i *= 2) {}  // error: must add a constant expression
  for (int i = 0; i < 4; i++) advance(i);  // error: cannot change the loop's index
  while (count > 0) break;  // error: the only loop is 'for'
  gl_FragColor = colors[count];  // error: only of constants and loop indices
  gl_FragColor = colors[pick()];  // error: only of constants and loop indices
}
