// RUN:
#version 310 es
layout(local_size_x = 8) in;
layout(std430, binding = 1) restrict buffer Data { readonly vec4 head; coherent uint tail[]; };
layout(rgba8, binding = 2) uniform writeonly mediump image2D picture;
layout(binding = 0) uniform atomic_uint first, second;
shared float tile[8][2];
void main() {
  tile[gl_LocalInvocationIndex][0] = float(tail[gl_WorkGroupSize.x]);
  barrier();
  imageStore(picture, ivec2(atomicCounterIncrement(second)), head * tile[0][0]);
}
// EXPECTED
#version 310 es

layout(local_size_x = 8, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 1) restrict buffer Data {
  readonly vec4 head;
  coherent uint tail[];
};

layout(binding = 2, rgba8) writeonly uniform mediump image2D picture;
layout(binding = 0, offset = 0) uniform highp atomic_uint first;
layout(binding = 0, offset = 4) uniform highp atomic_uint second;
shared float tile[8][2];

void main() {
  tile[gl_LocalInvocationIndex][0] = float(tail[8u]);
  barrier();
  imageStore(picture, ivec2(atomicCounterIncrement(second)), head * tile[0][0]);
}
