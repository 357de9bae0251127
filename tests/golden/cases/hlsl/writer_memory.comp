// RUN: --to=hlsl
#version 310 es
layout(local_size_x = 8, local_size_y = 4) in;
layout(std430) buffer Data { bool done; layout(row_major) mat2 turn; vec4 list[]; } data;
layout(rgba8) writeonly uniform highp image2D picture;
shared uint total;
void main() {
  uint i = atomicAdd(total, gl_NumWorkGroups.x);
  barrier();
  data.list[i].yz = data.turn[1];
  data.done = data.list.length() > 2;
  imageStore(picture, ivec2(gl_GlobalInvocationID), data.list[i + 1u]);
}
// EXPECTED
// Compile as cs_5_0, with the entry point main.

cbuffer DriverUniforms : register(b1) {
  uint3 gl_NumWorkGroups : packoffset(c8);
};

RWByteAddressBuffer data : register(u0);
RWTexture2D<unorm float4> picture : register(u1);

static uint3 gl_GlobalInvocationID;

void storeFloat2(uint address, float2 stored) {
  data.Store(address + 4, asuint(stored.x));
  data.Store(address + 8, asuint(stored.y));
}

float2 loadFloat2(uint address) {
  return float2(
      asfloat(data.Load(address + 4)),
      asfloat(data.Load(address + 12)));
}

int lengthOfData() {
  uint bytes;
  data.GetDimensions(bytes);
  return max(int(bytes) - 32, 0) / 16;
}

groupshared uint total;

void shaderMain() {
  uint t;
  InterlockedAdd(total, gl_NumWorkGroups.x, t);
  uint i = t;
  GroupMemoryBarrierWithGroupSync();
  storeFloat2(i * 16 + 32, loadFloat2(8));
  data.Store(0, uint(lengthOfData() > 2));
  picture[int2(gl_GlobalInvocationID.xy)] = asfloat(data.Load4((i + 1u) * 16 + 32));
}

struct Input {
  uint3 gl_GlobalInvocationID : SV_DispatchThreadID;
};

[numthreads(8, 4, 1)]
void main(Input input) {
  gl_GlobalInvocationID = input.gl_GlobalInvocationID;
  shaderMain();
}
