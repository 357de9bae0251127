// RUN: --to=hlsl
#version 300 es
precision highp float;
struct Inner { float a; vec2 b; float c[2]; mat3 m; };
layout(std140) uniform Loose { float x; vec2 y; layout(row_major) mat2x3 z; };
layout(std140) uniform Named { Inner inner; bool after; } named[2];
out vec3 o;
void main() { o = z * y * x + named[1].inner.m[0] * named[0].inner.c[1]; }
// EXPECTED
// Compile as ps_4_1, with the entry point main.

struct Inner {
  float a;
  float2 b;
  float c[2];
  float3x3 m;
};

cbuffer Loose : register(b2) {
  float x : packoffset(c0);
  float2 y : packoffset(c0.z);
  column_major float2x3 z : packoffset(c1);
};

struct PaddedInner {
  float a;
  float padding4;
  float2 b;
  float4 c[2];
  row_major float3x4 m;
};

struct PaddedNamed {
  PaddedInner inner;
  bool after;
  float padding100;
  float padding104;
  float padding108;
};

cbuffer Named_0 : register(b3) {
  PaddedNamed named_0 : packoffset(c0);
};

cbuffer Named_1 : register(b4) {
  PaddedNamed named_1 : packoffset(c0);
};

static float3 o = (float3)0;

void shaderMain() {
  o = mul(y, z) * x + ((float3x3)named_1.inner.m)[0] * named_0.inner.c[1].x;
}

struct Input {
  float4 gl_FragCoord : SV_Position;
};

struct Output {
  float3 o : SV_Target0;
};

Output main(Input input) {
  shaderMain();
  Output output = (Output)0;
  output.o = o;
  return output;
}
