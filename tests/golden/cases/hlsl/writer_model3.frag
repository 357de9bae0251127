// RUN: --to=hlsl3
precision highp float;
uniform struct Fog { float near; int kind; } fog;
uniform bool lit;
varying vec2 uv;
void main() {
  if (lit && gl_FrontFacing && fog.kind == 2) gl_FragColor = gl_FragCoord + vec4(uv, gl_PointCoord);
}
// EXPECTED
// Compile as ps_3_0, with the entry point main.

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
uniform float lit_1 : register(c5);

static float4 fragColor = (float4)0;
static float2 uv;
static bool gl_FrontFacing;
static float4 gl_FragCoord;
static float2 gl_PointCoord;

void shaderMain() {
  if ((bool)lit_1 && gl_FrontFacing && (int)fog.kind == 2) {
    fragColor = gl_FragCoord + float4(uv, gl_PointCoord);
  }
}

struct Input {
  float2 uv : NORMAL0;
  float2 gl_FragCoord : VPOS;
  float2 gl_ClipDepth : TANGENT;
  float2 gl_PointCoord : TEXCOORD0;
  float gl_FrontFacing : VFACE;
};

struct Output {
  float4 fragColor : COLOR0;
};

Output main(Input input) {
  uv = input.uv;
  gl_FragCoord.xy = floor(input.gl_FragCoord.xy) + 0.5;
  gl_FragCoord.w = 1.0 / input.gl_ClipDepth.y;
  gl_FragCoord.z = refract_depthRange.x + refract_depthRange.z * (0.5 * input.gl_ClipDepth.x * gl_FragCoord.w + 0.5);
  gl_PointCoord = float2(input.gl_PointCoord.x, 1.0 - input.gl_PointCoord.y);
  gl_FrontFacing = (input.gl_FrontFacing > 0.0) == (refract_draw.x >= 0.0);
  shaderMain();
  Output output = (Output)0;
  output.fragColor = fragColor;
  return output;
}
