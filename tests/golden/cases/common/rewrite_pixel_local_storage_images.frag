// RUN: --feature=pixel-local-by-images=on --foreign
#version 300 es
#extension GL_ANGLE_shader_pixel_local_storage : require
precision highp float;
layout(binding = 0, rgba8) uniform lowp pixelLocalANGLE tint;
layout(binding = 1, rgba8i) uniform lowp ipixelLocalANGLE offsets;
layout(binding = 2, rgba8ui) uniform lowp upixelLocalANGLE counts;
layout(binding = 3, r32f) uniform highp pixelLocalANGLE depth;
void main() {
  float buffer = 0.5;
  pixelLocalStoreANGLE(tint, pixelLocalLoadANGLE(tint) * buffer);
  pixelLocalStoreANGLE(offsets, pixelLocalLoadANGLE(offsets) - 1);
  pixelLocalStoreANGLE(counts, pixelLocalLoadANGLE(counts) + 1u);
  pixelLocalStoreANGLE(depth, gl_FragCoord.zzzz);
}
// EXPECTED
#version 310 es
#if defined(GL_NV_fragment_shader_interlock)
#extension GL_NV_fragment_shader_interlock : require
#elif defined(GL_ARB_fragment_shader_interlock)
#extension GL_ARB_fragment_shader_interlock : require
#define beginInvocationInterlockNV beginInvocationInterlockARB
#define endInvocationInterlockNV endInvocationInterlockARB
#else
#extension GL_INTEL_fragment_shader_ordering : require
#define beginInvocationInterlockNV beginFragmentShaderOrderingINTEL
#define endInvocationInterlockNV()
#endif

layout(early_fragment_tests) in;

highp ivec2 pixel;

precision highp float;

layout(binding = 0, r32ui) coherent restrict uniform highp uimage2D tint;
layout(binding = 1, r32i) coherent restrict uniform highp iimage2D offsets;
layout(binding = 2, r32ui) coherent restrict uniform highp uimage2D counts;
layout(binding = 3, r32f) coherent restrict uniform highp image2D depth;

lowp vec4 tintLoad() {
  return unpackUnorm4x8(imageLoad(tint, pixel).x);
}

void tintStore(vec4 value) {
  memoryBarrierImage();
  imageStore(tint, pixel, uvec4(packUnorm4x8(value)));
  memoryBarrierImage();
}

lowp ivec4 offsetsLoad() {
  return imageLoad(offsets, pixel).xxxx << ivec4(24, 16, 8, 0) >> 24;
}

void offsetsStore(highp ivec4 value) {
  value = clamp(value, -128, 127);
  memoryBarrierImage();
  imageStore(offsets, pixel, ivec4(value.x & 255 | (value.y & 255) << 8 | (value.z & 255) << 16 | (value.w & 255) << 24));
  memoryBarrierImage();
}

lowp uvec4 countsLoad() {
  return imageLoad(counts, pixel).xxxx << ivec4(24, 16, 8, 0) >> 24;
}

void countsStore(highp uvec4 value) {
  value = min(value, 255u);
  memoryBarrierImage();
  imageStore(counts, pixel, uvec4(value.x | value.y << 8 | value.z << 16 | value.w << 24));
  memoryBarrierImage();
}

void depthStore(vec4 value) {
  memoryBarrierImage();
  imageStore(depth, pixel, value);
  memoryBarrierImage();
}

void main() {
  pixel = ivec2(floor(gl_FragCoord.xy));
  beginInvocationInterlockNV();
  float buffer_1 = 0.5;
  tintStore(tintLoad() * buffer_1);
  offsetsStore(offsetsLoad() - 1);
  countsStore(countsLoad() + 1u);
  depthStore(gl_FragCoord.zzzz);
  endInvocationInterlockNV();
}
