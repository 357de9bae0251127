// RUN: --enable=remove-unreferenced-variables --after=prune-empty-cases
#version 300 es
precision highp float;
uniform int i;
out vec4 color;
void main() {
  switch (i) {
    case 0: color = vec4(1);
    case 1: float unused;
  }
}
// EXPECTED
#version 300 es

precision highp float;

uniform int i;
out vec4 color;

void main() {
  switch (i) {
  case 0:
    color = vec4(1);
  }
}
