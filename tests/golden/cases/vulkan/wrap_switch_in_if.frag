// RUN: --to=spirv --after=wrap-switch-in-if
#version 300 es
flat in ivec2 cell;
out int color;
void main() {
  switch (cell.x) {
    case 0:
      switch (cell.y) { case 1: color = 1; break; }
    default: color += 2;
  }
}
// EXPECTED
#version 300 es

flat in ivec2 cell;
out int color;

void main() {
  if (true) {
    switch (cell.x) {
    case 0:
      if (true) {
        switch (cell.y) {
        case 1:
          color = 1;
          break;
        }
      }
    default:
      color += 2;
    }
  }
}
