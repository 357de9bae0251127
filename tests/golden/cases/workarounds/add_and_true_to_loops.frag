// RUN: --after=add-and-true-to-loops
#version 300 es
precision highp float;
out vec4 color;
void main() {
  for (int i = 0; i < 3; ++i) color += 0.1;
  while (color.x < 0.5 || color.y < 0.5) color += 0.1;
  for (;;) break;
  do color *= 0.5; while (color.x > 0.5);
}
// EXPECTED
#version 300 es

precision highp float;

out vec4 color;

void main() {
  for (int i = 0; i < 3 && true; ++i) {
    color += 0.1;
  }
  while ((color.x < 0.5 || color.y < 0.5) && true) {
    color += 0.1;
  }
  for (;;) {
    break;
  }
  do {
    color *= 0.5;
  } while (color.x > 0.5);
}
