// RUN: --after=remove-array-length
#version 310 es
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int total; int items[]; };
uniform highp sampler2D grid[2][3];
int[4] make() { return int[4](total++, 1, 2, 3); }
void main() {
  int i = 0;
  int table[2][5];
  total = make().length() + table[i++].length() + items.length() + grid.length();
}
// EXPECTED
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0) buffer Data {
  int total;
  int items[];
};

uniform highp sampler2D grid[2][3];

int[4] make() {
  return int[4](total++, 1, 2, 3);
}

void main() {
  int i = 0;
  int table[2][5];
  total = (make(), 4) + (i++, 5) + items.length() + 2;
}
