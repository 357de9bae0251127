// RUN: --to=hlsl3
uniform struct Fog { float near; int kind; } fog;
uniform bool lit;
varying vec2 uv;
attribute vec4 position;
uniform sampler2D heights;
void main() { uv = position.xy * fog.near; gl_Position = position + texture2D(heights, uv); }
// EXPECTED
// Compile as vs_3_0, with the entry point main.

struct Fog {
  float near;
  int kind;
};

struct PaddedFog {
  float4 near;
  float4 kind;
};

uniform float3 refract_depthRange : register(c0);
uniform float4 refract_viewAdjust : register(c1);
uniform float4 refract_draw : register(c2);
uniform PaddedFog fog : register(c3);

sampler2D heights : register(s0);

static float2 uv = (float2)0;
static float4 position;
static float4 gl_Position = (float4)0;

float4 glTexture2D(sampler2D source, float2 position) {
  return tex2Dlod(source, float4(position.xy, 0.0, 0.0));
}

void shaderMain() {
  uv = position.xy * (float)fog.near;
  gl_Position = position + glTexture2D(heights, uv);
}

struct Input {
  float4 position : TEXCOORD0;
};

struct Output {
  float4 gl_Position : POSITION;
  float2 gl_ClipDepth : TANGENT;
  float2 uv : NORMAL0;
};

Output main(Input input) {
  position = input.position;
  shaderMain();
  Output output = (Output)0;
  output.gl_Position.xy = float2(gl_Position.x, -gl_Position.y) * refract_viewAdjust.xy + refract_viewAdjust.zw * gl_Position.w;
  output.gl_Position.zw = float2(0.5 * (gl_Position.z + gl_Position.w), gl_Position.w);
  output.gl_ClipDepth = gl_Position.zw;
  output.uv = uv;
  return output;
}
