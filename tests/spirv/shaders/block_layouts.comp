#version 310 es
// has: OpMemberDecorate %Data 1 Offset 16
// has: OpMemberDecorate %Data 2 RowMajor
// has: OpMemberDecorate %Data 2 MatrixStride 8
// has: OpMemberDecorate %Settings 0 Offset 0
// has: OpArrayLength
// has: OpLoopMerge
// has: NonWritable
layout(local_size_x = 2) in;
struct Item { bool on; bvec3 mask; mat2x3 m; float weights[2]; };
layout(std140) uniform Settings { Item items[2]; layout(row_major) Item turned; float many[100]; } settings[2];
layout(std430, binding = 1) buffer Data { bool flag; Item item; layout(row_major) mat2x3 m; float many[100]; Item rest[]; };
layout(std430, binding = 2) readonly buffer Source { vec4 source[]; };
shared Item scratch;

void change(inout Item it, out bvec2 some) { it.on = !it.on; some = it.mask.zx; }

void main() {
  int i = int(gl_LocalInvocationIndex);
  scratch = settings[1].items[i];
  item = flag ? scratch : settings[0].turned;
  change(rest[rest.length() - 1], item.mask.yx);
  many = settings[0].many;
  flag = many == settings[1].many && item != rest[i];
  m[i].zx = source[i].wy;
  m[1].zyx[i]++;
}
