// RUN:
#version 300 es
precision highp float;
uniform int u;
out vec4 color;
void main() {
  if (u == 0) color = vec4(0); else if (u == 1) color = vec4(1); else { color = vec4(2); }
  for (;;) break;
  int i = 0;
  while (bool more = i < u) ++i;
  do { --i; } while (i > 0);
  switch (u) { case 0: case 1 + 1: discard; default: { precision lowp float; float dim = 0.5; color *= dim; } }
}
// EXPECTED
#version 300 es

precision highp float;

uniform int u;
out vec4 color;

void main() {
  if (u == 0) {
    color = vec4(0);
  } else if (u == 1) {
    color = vec4(1);
  } else {
    color = vec4(2);
  }
  for (;;) {
    break;
  }
  int i = 0;
  while (true) {
    bool more = i < u;
    if (!more) {
      break;
    }
    ++i;
  }
  do {
    --i;
  } while (i > 0);
  switch (u) {
  case 0:
  case 2:
    discard;
  default:
    {
      precision lowp float;
      float dim = 0.5;
      color *= dim;
    }
  }
}
