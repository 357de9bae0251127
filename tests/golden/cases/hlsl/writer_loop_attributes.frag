// RUN: --to=hlsl
#version 300 es
precision highp float;
uniform sampler2D map;
uniform int steps;
in vec2 uv;
out float o;
float height(vec2 p) { return texture(map, p).x; }
void main() {
  for (int i = 0; i < 8; i++) if (height(uv * float(i)) > 0.5) break;
  int left = steps;
  if (uv.x > 0.5) while (true) { o += height(uv); if (--left < 0) break; }
}
// EXPECTED
// Compile as ps_4_1, with the entry point main.

cbuffer Uniforms : register(b0) {
  int steps : packoffset(c0);
};

Texture2D<float4> map : register(t0);
SamplerState mapState : register(s0);

static float2 uv;
static float o = (float)0;

float height(float2 p) {
  return map.Sample(mapState, p).x;
}

void shaderMain() {
  for (int i = 0; i < 8; i++) {
    if (height(uv * float(i)) > 0.5) {
      break;
    }
  }
  int left = steps;
  [flatten] if (uv.x > 0.5) {
    [loop] while (true) {
      o += height(uv);
      if (--left < 0) {
        break;
      }
    }
  }
}

struct Input {
  float4 gl_FragCoord : SV_Position;
  float4 uv : TEXCOORD0;
};

struct Output {
  float o : SV_Target0;
};

Output main(Input input) {
  uv = input.uv.xy;
  shaderMain();
  Output output = (Output)0;
  output.o = o;
  return output;
}
