// RUN: --to=hlsl --after=unfold-short-circuit-to-if
#version 300 es
precision highp float;
out float o;
float f() { return ++o; }
uniform bool p, q;
void main() {
  bool both = p && q;
  bool chain = p && f() > 0.0 || f() > 1.0;
  p || f() > 0.0;
  float nested = p ? 1.0 : q ? 2.0 : f();
  o = o + (p ? f() : nested);
  if (both) o = 1.0;
  else if (chain && f() > 0.0) o = 2.0;
}
// EXPECTED
#version 300 es

precision highp float;

out float o;

float f() {
  return ++o;
}

uniform bool p;
uniform bool q;

void main() {
  bool both = p && q;
  bool t = p;
  if (t) {
    t = f() > 0.0;
  }
  if (!t) {
    t = f() > 1.0;
  }
  bool chain = t;
  if (!p) {
    f() > 0.0;
  }
  float nested;
  if (p) {
    nested = 1.0;
  } else if (q) {
    nested = 2.0;
  } else {
    nested = f();
  }
  float t1 = o;
  float t2;
  if (p) {
    t2 = f();
  } else {
    t2 = nested;
  }
  o = t1 + t2;
  if (both) {
    o = 1.0;
  } else {
    bool t3 = chain;
    if (t3) {
      t3 = f() > 0.0;
    }
    if (t3) {
      o = 2.0;
    }
  }
}
