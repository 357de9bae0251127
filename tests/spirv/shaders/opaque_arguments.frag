#version 320 es
// has: OpDecorate %lights_shadow_maps DescriptorSet 1
// has: OpTypeImage %float 2D 0 0 0 2 Rgba8
// has: OpAtomicIAdd
// has: OpCapability ImageGatherExtended
precision highp float;
struct Shadow { sampler2D maps[2]; };
struct Light { Shadow shadow; vec4 tint; samplerCube sky; };
uniform Light lights[3];
uniform sampler2D grid[2][3];
layout(rgba8) readonly uniform highp image2D images[2];
layout(r32f, binding = 2) coherent uniform highp image2D heights[2][2];
layout(binding = 1) uniform atomic_uint counters[2][2];
uniform int n;
out vec4 color;

vec4 plain(sampler2D s) { return textureGatherOffset(s, vec2(0.5), ivec2(n)); }
vec4 row(sampler2D s[2], int i) { return plain(s[i]); }
vec4 three(sampler2D s[3]) { return plain(s[2]); }
vec4 shade(Light light) { return light.tint * row(light.shadow.maps, n) + texture(light.sky, vec3(1.0)); }
uint count(atomic_uint c[2]) { return atomicCounterDecrement(c[n]); }

void main() {
  int i = n;
  color = shade(lights[i++]) + shade(lights[2]) + three(grid[i--]) + imageLoad(images[1], ivec2(0));
  color.x += float(count(counters[i]));
  color.y += imageAtomicExchange(heights[1][0], ivec2(i), imageLoad(heights[0][1], ivec2(0)).x);
  lights[i++];
  grid[i++];
}
