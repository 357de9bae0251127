// RUN: --to=hlsl3 --after=rewrite-else-blocks
attribute float x;
float pick() { if (x > 0.0) return 1.0; else return 2.0; }
void main() {
  if (x > 1.0) gl_Position.x = pick();
  else if (x > 2.0) gl_Position.y = 1.0;
  else gl_Position.z = 1.0;
}
// EXPECTED
attribute float x;

float pick() {
  {
    bool t = x > 0.0;
    if (t) {
      return 1.0;
    } else {
      if (!t) {
        return 2.0;
      } else {
        return 0.0;
      }
    }
  }
  return 0.0;
}

void main() {
  {
    bool t = x > 1.0;
    if (t) {
      gl_Position.x = pick();
    } else {
      if (!t) {
        bool t1 = x > 2.0;
        if (t1) {
          gl_Position.y = 1.0;
        } else {
          if (!t1) {
            gl_Position.z = 1.0;
          }
        }
      }
    }
  }
}
