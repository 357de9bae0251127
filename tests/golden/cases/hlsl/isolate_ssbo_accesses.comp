// RUN: --to=hlsl --after=isolate-ssbo-accesses
#version 310 es
layout(local_size_x = 1) in;
buffer Data { int n; int list[4]; } data;
void bump(inout int x) { x++; }
void main() {
  int i = data.n++;
  data.list[i++] += 2;
  bump(data.list[i]);
  data.n = data.list[0] = 3;
}
// EXPECTED
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

buffer Data {
  int n;
  int list[4];
} data;

void bump(inout int x) {
  x++;
}

void main() {
  int t = data.n;
  int t1 = t++;
  data.n = t;
  int i = t1;
  int t2 = i++;
  int t3 = data.list[t2];
  t3 += 2;
  data.list[t2] = t3;
  int t4 = i;
  int t5 = data.list[t4];
  bump(t5);
  data.list[t4] = t5;
  int t6;
  int t7 = t6 = 3;
  data.list[0] = t6;
  data.n = t7;
}
