// RUN: --to=hlsl
#version 300 es
uniform mat4x3 bones[2];
uniform mat4 projection;
in mat2 turn;
in vec4 position;
flat out ivec2 cell;
void main() {
  vec2 p = position.xy * turn;
  p *= turn * mat2(p.x);
  cell = ivec2(p) >> 1u;
  gl_Position = projection * vec4(bones[1] * position, mat3(projection) == mat3(1.0) ^^ p != vec2(0));
  gl_PointSize = -(-p.x);
}
// EXPECTED
// Compile as vs_4_1, with the entry point main.

cbuffer Uniforms : register(b0) {
  column_major float4x3 bones[2] : packoffset(c0);
  column_major float4x4 projection : packoffset(c6);
};

static float2x2 turn;
static float4 position;
static int2 cell = (int2)0;
static float4 gl_Position = (float4)0;
static float gl_PointSize = (float)0;

float2x2 makeFloat2x2(float a) {
  return float2x2(a, 0.0, 0.0, a);
}

bool equalFloat3x3(float3x3 lhs, float3x3 rhs) {
  return all(lhs[0] == rhs[0]) &&
         all(lhs[1] == rhs[1]) &&
         all(lhs[2] == rhs[2]);
}

float3x3 makeFloat3x3(float4x4 a) {
  return float3x3(a[0][0], a[0][1], a[0][2], a[1][0], a[1][1], a[1][2], a[2][0], a[2][1], a[2][2]);
}

void shaderMain() {
  float2 p = mul(turn, position.xy);
  p = mul(mul(makeFloat2x2(p.x), turn), p);
  cell = int2(p) >> int(1u);
  gl_Position = mul(float4(mul(position, bones[1]), equalFloat3x3(makeFloat3x3(projection), float3x3(1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0)) != any(p != float2(0.0, 0.0))), projection);
  gl_PointSize = -(-p.x);
}

struct Input {
  float2 turnAt0 : TEXCOORD0;
  float2 turnAt1 : TEXCOORD1;
  float4 position : TEXCOORD2;
};

struct Output {
  float4 gl_Position : SV_Position;
  nointerpolation int4 cell : TEXCOORD0;
  float gl_PointSize : PSIZE;
};

Output main(Input input) {
  turn[0] = input.turnAt0;
  turn[1] = input.turnAt1;
  position = input.position;
  shaderMain();
  Output output = (Output)0;
  output.gl_Position = float4(gl_Position.x, -gl_Position.y, 0.5 * (gl_Position.z + gl_Position.w), gl_Position.w);
  output.cell.xy = cell;
  output.gl_PointSize = gl_PointSize;
  return output;
}
