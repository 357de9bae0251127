// RUN: --to=hlsl --after=split-ssbo-struct-copies
#version 310 es
layout(local_size_x = 1) in;
struct S { int next; vec2 at[2]; };
buffer Data { S list[]; };
void main() { list[list[0].next] = list[1]; }
// EXPECTED
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct S {
  int next;
  vec2 at[2];
};

buffer Data {
  S list[];
};

void main() {
  S t;
  t.next = list[1].next;
  t.at[0] = list[1].at[0];
  t.at[1] = list[1].at[1];
  int t1 = list[0].next;
  list[t1].next = t.next;
  list[t1].at[0] = t.at[0];
  list[t1].at[1] = t.at[1];
}
