// RUN: --after=rewrite-do-while
#version 300 es
precision highp float;
out vec4 color;
void main() {
  int i = 0;
  do {
    if (i == 1) continue;
    color += 0.25;
  } while (++i < 3);
}
// EXPECTED
#version 300 es

precision highp float;

out vec4 color;

void main() {
  int i = 0;
  bool again = false;
  while (true) {
    if (again) {
      if (!(++i < 3)) {
        break;
      }
    }
    again = true;
    if (i == 1) {
      continue;
    }
    color += 0.25;
  }
}
