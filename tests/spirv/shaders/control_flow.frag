#version 300 es
// has: OpSwitch
// has: OpPhi %bool
// has: OpKill
// lacks: OpUnreachable
precision highp float;
uniform int n;
out vec4 color;

void nothing() {}
int fallsOffTheEnd(int i) { if (i > 0) return 1; }

void main() {
  int i = 0;
  do {
    switch (i) {
      case 0: int late;
      default:
      case 1: late = 2; continue;
      case 2: switch (n) { case 1: break; } break;
      case 3: return;
    }
    n > 1 ? nothing() : nothing();
    switch (i++) {}
  } while (n != 0 && 10 / n > fallsOffTheEnd(i++));
  for (;;) { if (n > 3) break; else discard; }
  while (true) return;
}
