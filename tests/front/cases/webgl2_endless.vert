#version 300 es
// spec: webgl2
void main() {
  while (true) { if (gl_VertexID > 0) break; }
  while (true) { for (;;) break; }  // error: never ends
}
