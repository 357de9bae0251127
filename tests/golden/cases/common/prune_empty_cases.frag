// RUN: --after=prune-empty-cases
#version 300 es
precision highp float;
uniform int u;
out vec4 color;
void main() {
  int i = u;
  switch (i) {
    case 0: color = vec4(1);
    case 1:
    default: i;
  }
  // Without its label, 1 would go to the default.
  switch (i) {
    default: color = vec4(2); break;
    case 1: {}
  }
  switch (i++) {
    case 0:
      switch (i) {
        case 1: 1.0;
      }
  }
}
// EXPECTED
#version 300 es

precision highp float;

uniform int u;
out vec4 color;

void main() {
  int i = u;
  switch (i) {
  case 0:
    color = vec4(1);
  }
  switch (i) {
  default:
    color = vec4(2);
    break;
  case 1:
    {}
    break;
  }
  i++;
}
