// RUN: --to=hlsl --after=split-sequence-operator
#version 300 es
precision highp float;
out float o;
float f() { return ++o; }
uniform bool p;
void main() {
  float a[2];
  int i = 0;
  o = f() + (i++, (f(), a[i]));
  a[i] = (i++, 1.0);
  if (p && (f(), o > 1.0)) o = p ? (f(), 1.0) : 2.0;
}
// EXPECTED
#version 300 es

precision highp float;

out float o;

float f() {
  return ++o;
}

uniform bool p;

void main() {
  float a[2];
  int i = 0;
  float t = f();
  i++;
  f();
  o = t + a[i];
  int t1 = i;
  i++;
  a[t1] = 1.0;
  bool t2 = p;
  if (t2) {
    f();
    t2 = o > 1.0;
  }
  if (t2) {
    float t3;
    if (p) {
      f();
      t3 = 1.0;
    } else {
      t3 = 2.0;
    }
    o = t3;
  }
}
