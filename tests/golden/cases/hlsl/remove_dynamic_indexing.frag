// RUN: --to=hlsl --after=remove-dynamic-indexing
#version 300 es
precision highp float;
uniform int i;
uniform uint u;
out vec2 o;
void main() {
  vec2 a[2];
  mat2 m;
  int j = 0;
  o[i] = m[u].x;
  a[j++][i]++;
  m[i][j] = 1.0;
  o[j] = modf(1.5 * o.x, o.yx[i]);
  if (i > 0 && o[i] > 0.0) discard;
}
// EXPECTED
#version 300 es

precision highp float;

uniform int i;
uniform uint u;
out vec2 o;

vec2 elementOfMat2(mat2 whole, highp int index) {
  if (index <= 0) {
    return whole[0];
  }
  return whole[1];
}

void setElementOfVec2(inout vec2 whole, highp int index, float value) {
  if (index <= 0) {
    whole[0] = value;
  }
  if (index >= 1) {
    whole[1] = value;
  }
}

float elementOfVec2(vec2 whole, highp int index) {
  if (index <= 0) {
    return whole[0];
  }
  return whole[1];
}

void setElementOfMat2(inout mat2 whole, highp int index, vec2 value) {
  if (index <= 0) {
    whole[0] = value;
  }
  if (index >= 1) {
    whole[1] = value;
  }
}

void main() {
  vec2 a[2];
  mat2 m;
  int j = 0;
  float t = elementOfMat2(m, int(u)).x;
  setElementOfVec2(o, i, t);
  int t1 = j++;
  float t2 = elementOfVec2(a[t1], i);
  t2++;
  setElementOfVec2(a[t1], i, t2);
  int t3 = j;
  vec2 t4 = elementOfMat2(m, i);
  setElementOfVec2(t4, t3, 1.0);
  setElementOfMat2(m, i, t4);
  int t5 = j;
  float t6 = 1.5 * o.x;
  float t7;
  float t8 = modf(t6, t7);
  setElementOfVec2(o.yx, i, t7);
  setElementOfVec2(o, t5, t8);
  bool t9 = i > 0;
  if (t9) {
    t9 = elementOfVec2(o, i) > 0.0;
  }
  if (t9) {
    discard;
  }
}
