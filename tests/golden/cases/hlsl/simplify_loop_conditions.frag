// RUN: --to=hlsl --after=simplify-loop-conditions
#version 300 es
precision highp float;
out float o;
float f() { return ++o; }
uniform bool p;
void main() {
  while (p ? o < 1.0 : o < 2.0) o++;
  do { if (p) continue; o++; } while (p && f() < 3.0);
  for (int i = 0, j = 9; i < j; i++, j--) { if (p) continue; o++; }
  for (float x = p ? 1.0 : 2.0;; x += p ? 1.0 : 2.0) break;
  for (int i = 0; i < 4 && p; i++) o++;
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
  while (true) {
    if (!(p ? o < 1.0 : o < 2.0)) {
      break;
    }
    o++;
  }
  for (bool again = false;; again = true) {
    if (again) {
      if (!(p && f() < 3.0)) {
        break;
      }
    }
    if (p) {
      continue;
    }
    o++;
  }
  {
    int i = 0;
    int j = 9;
    for (bool again = false;; again = true) {
      if (again) {
        i++, j--;
      }
      if (!(i < j)) {
        break;
      }
      if (p) {
        continue;
      }
      o++;
    }
  }
  {
    float x = p ? 1.0 : 2.0;
    for (bool again = false;; again = true) {
      if (again) {
        x += p ? 1.0 : 2.0;
      }
      break;
    }
  }
  for (int i = 0; i < 4 && p; i++) {
    o++;
  }
}
