// RUN: --to=hlsl --after=split-ssbo-array-copies
#version 310 es
layout(local_size_x = 1) in;
buffer Data { int few[2]; int many[9]; } data;
void main() {
  int kept[9] = data.many;
  data.few = int[2](data.few[1], kept[0]);
}
// EXPECTED
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

buffer Data {
  int few[2];
  int many[9];
} data;

void main() {
  int kept[9];
  int t[9];
  for (int i = 0; i < 9; ++i) {
    t[i] = data.many[i];
  }
  kept = t;
  int t1[2];
  t1 = int[2](data.few[1], kept[0]);
  data.few[0] = t1[0];
  data.few[1] = t1[1];
}
