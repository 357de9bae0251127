// RUN: --to=hlsl --after=isolate-atomic-calls
#version 310 es
layout(local_size_x = 1) in;
buffer Data { int n; int list[]; };
void main() {
  list[atomicAdd(n, 1)] = atomicMax(list[0], 2);
  while (atomicExchange(n, 0) > 0) {}
}
// EXPECTED
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

buffer Data {
  int n;
  int list[];
};

void main() {
  int t = atomicAdd(n, 1);
  int t1 = t;
  int t2 = atomicMax(list[0], 2);
  int t3 = t2;
  list[t1] = t3;
  while (true) {
    int t4 = atomicExchange(n, 0);
    if (!(t4 > 0)) {
      break;
    }
  }
}
