// RUN: --after=prune-no-ops
#version 300 es
precision highp float;
uniform int i;
out vec4 color;
void main() {
  switch (i) {
    case 0:
      break;
      const float kHalf = 0.5;
      float seen = 1.0;
    case 1:
      seen = kHalf;
      color = vec4(seen);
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
    const float kHalf = 0.5;
    float seen;
    break;
  case 1:
    seen = 0.5;
    color = vec4(seen);
  }
}
