// RUN: --to=hlsl --after=forward-continue-from-switch
#version 300 es
precision highp float;
uniform int n;
out float o;
void main() {
  for (int i = 0; i < n; i++) {
    switch (i) {
      case 0: for (;;) if (o++ < 2.0) continue; else break; break;
      case 1: switch (n) { case 2: continue; } break;
    }
    o++;
  }
}
// EXPECTED
#version 300 es

precision highp float;

uniform int n;
out float o;

void main() {
  for (int i = 0; i < n; i++) {
    bool skip = false;
    switch (i) {
    case 0:
      for (;;) {
        if (o++ < 2.0) {
          continue;
        } else {
          break;
        }
      }
      break;
    case 1:
      bool skip1 = false;
      switch (n) {
      case 2:
        skip1 = true;
        break;
      }
      if (skip1) {
        skip = true;
        break;
      }
      break;
    }
    if (skip) {
      continue;
    }
    o++;
  }
}
