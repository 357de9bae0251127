// RUN: --to=hlsl
#version 300 es
precision highp float;
uniform sampler2D map;
uniform highp sampler2DShadow shadows;
uniform highp usampler2D ids;
in vec4 p;
out vec4 o;
vec4 read(sampler2D from) { return textureOffset(from, p.xy, ivec2(1, -1), 0.5); }
void main() { o = read(map) * textureProj(shadows, p) + vec4(textureLod(ids, p.xy, 0.0)); }
// EXPECTED
// Compile as ps_4_1, with the entry point main.

cbuffer DriverUniforms : register(b1) {
  uint4 idsState : packoffset(c11);
};

Texture2D<float4> map : register(t0);
SamplerState mapState : register(s0);
Texture2D<float> shadows : register(t1);
SamplerComparisonState shadowsState : register(s1);
Texture2D<uint4> ids : register(t2);

static float4 p;
static float4 o = (float4)0;

float glTextureProj(Texture2D<float> source, SamplerComparisonState state, float4 position) {
  position /= position.w;
  return source.SampleCmp(state, position.xy, position.z);
}

int2 sizeOf(Texture2D<uint4> source, int level) {
  uint width, height, levels;
  source.GetDimensions(uint(level), width, height, levels);
  return int2(width, height);
}

int2 wrapped(float2 texel, float2 size, uint2 mode) {
  float2 repeated = texel - size * floor((texel + 0.5) / size);
  float2 doubled = texel - 2.0 * size * floor((texel + 0.5) / (2.0 * size));
  float2 mirrored = min(doubled, 2.0 * size - 1.0 - doubled);
  return int2(mode == 0u ? repeated : (mode == 1u ? clamp(texel, 0.0, size - 1.0) : mirrored));
}

uint4 glTextureLod(Texture2D<uint4> source, uint4 state, float2 position, float lod) {
  uint width, height, levels;
  source.GetDimensions(0u, width, height, levels);
  int level = state.w == 0u ? int(clamp(ceil(lod - 0.5), 0.0, float(levels - 1u))) : 0;
  float2 size = float2(sizeOf(source, level));
  float2 texel = floor(position.xy * size.xy);
  return source.Load(int3(wrapped(texel, size.xy, state.xy), level));
}

float4 read(Texture2D<float4> from, SamplerState fromState) {
  return from.SampleBias(fromState, p.xy, 0.5, int2(1, -1));
}

void shaderMain() {
  o = read(map, mapState) * glTextureProj(shadows, shadowsState, p) + float4(glTextureLod(ids, idsState, p.xy, 0.0));
}

struct Input {
  float4 gl_FragCoord : SV_Position;
  float4 p : TEXCOORD0;
};

struct Output {
  float4 o : SV_Target0;
};

Output main(Input input) {
  p = input.p;
  shaderMain();
  Output output = (Output)0;
  output.o = o;
  return output;
}
