// RUN: --to=hlsl3 --after=split-long-loops
precision highp float;
uniform float limit;
void main() {
  for (int i = 0; i < 254; i++) gl_FragColor.x++;
  for (int i = 1000; i >= 0; i -= 2) { if (float(i) < limit) break; if (i == 4) continue; gl_FragColor.y++; }
}
// EXPECTED
layout(location = 0) out mediump vec4 fragColor;

precision highp float;

uniform float limit;

void main() {
  for (int i = 0; i < 254; i++) {
    fragColor.x++;
  }
  {
    bool stopped = false;
    for (highp int run = 0; run < 2; ++run) {
      for (highp int turn = 0; turn < 254; ++turn) {
        int i = 1000 + (run * 254 + turn) * -2;
        if (!(i >= 0)) {
          break;
        }
        if (float(i) < limit) {
          stopped = true;
          break;
        }
        if (i == 4) {
          continue;
        }
        fragColor.y++;
      }
      if (stopped) {
        break;
      }
    }
  }
}
