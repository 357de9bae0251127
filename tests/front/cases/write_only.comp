#version 310 es
layout(local_size_x = 4) in;
writeonly buffer Result { vec2 sums[]; };
void fill(out vec2 value) { value = vec2(1.0); }
void main() {
  sums[0].x = float(sums.length());
  fill(sums[1]);
  sums[2].x += 1.0;  // error: this is writeonly `sums[2].x`
  sums[3] = sums[0];  // error: this is writeonly `sums[0]`
}
