// RUN: --to=hlsl --after=remove-switch-fallthrough
#version 300 es
precision highp float;
uniform int n;
out float o;
void main() {
  switch (n) {
    case 0: o += 1.0;
    case 1: case 2: o += 2.0; if (o > 2.0) break;
    default: { o += 3.0; break; }
    case 4: o += 4.0;
  }
}
// EXPECTED
#version 300 es

precision highp float;

uniform int n;
out float o;

void main() {
  switch (n) {
  case 0:
    o += 1.0;
    o += 2.0;
    if (o > 2.0) {
      break;
    }
    {
      o += 3.0;
      break;
    }
    break;
  case 1:
  case 2:
    o += 2.0;
    if (o > 2.0) {
      break;
    }
    {
      o += 3.0;
      break;
    }
    break;
  default:
    {
      o += 3.0;
      break;
    }
    break;
  case 4:
    o += 4.0;
    break;
  }
}
