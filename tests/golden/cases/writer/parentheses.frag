// RUN:
#version 300 es
precision highp float;
uniform int a, b, c;
uniform bool p, q;
out ivec4 o;
void main() {
  int x;
  o.x = ((a + b) * c) - (a - (b - c)) + ((a * b) + c);
  o.y = -(-a) + (-(a + b)) - (- 1) + ((a << b) & (c | a));
  o.z = (p ? a : b) + (p ? (q ? a : b) : (q ? b : c));
  o.w = ((x = a), (x += (b))) + int((!(p && q)) || (p ^^ q));
  o += (o + 1).wzyx;
}
// EXPECTED
#version 300 es

precision highp float;

uniform int a;
uniform int b;
uniform int c;
uniform bool p;
uniform bool q;
out ivec4 o;

void main() {
  int x;
  o.x = (a + b) * c - (a - (b - c)) + (a * b + c);
  o.y = -(-a) + -(a + b) - -1 + (a << b & (c | a));
  o.z = (p ? a : b) + (p ? (q ? a : b) : q ? b : c);
  o.w = (x = a, x += b) + int(!(p && q) || p ^^ q);
  o += (o + 1).wzyx;
}
