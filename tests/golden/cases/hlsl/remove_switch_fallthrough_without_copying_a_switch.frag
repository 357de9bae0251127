// RUN: --to=hlsl --after=remove-switch-fallthrough
#version 300 es
precision highp float;
uniform int n;
out float o;
void main() {
  switch (n) {
    case 0: o += 1.0;
    case 1: switch (n / 2) { case 0: o += 2.0; case 1: o += 3.0; }
  }
}
// EXPECTED
#version 300 es

precision highp float;

uniform int n;
out float o;

void main() {
  {
    highp int first = 2;
    switch (n) {
    case 0:
      first = 0;
      break;
    case 1:
      first = 1;
      break;
    }
    switch (0) {
    default:
      if (first <= 0) {
        o += 1.0;
      }
      if (first <= 1) {
        switch (n / 2) {
        case 0:
          o += 2.0;
          o += 3.0;
          break;
        case 1:
          o += 3.0;
          break;
        }
      }
      break;
    }
  }
}
