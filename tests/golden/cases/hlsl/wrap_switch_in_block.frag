// RUN: --to=hlsl --after=wrap-switch-in-block
#version 300 es
precision highp float;
uniform int n;
out float o;
void main() {
  switch (n) {
    case 0: float x = 1.0; struct S { float a; };
    case 1: x = 2.0; S s = S(x); o = s.a;
    default: float unused;
  }
}
// EXPECTED
#version 300 es

precision highp float;

uniform int n;
out float o;

void main() {
  {
    float x;
    struct S {
      float a;
    };
    S s;
    float unused;
    switch (n) {
    case 0:
      x = 1.0;
    case 1:
      x = 2.0;
      s = S(x);
      o = s.a;
    default:
      break;
    }
  }
}
