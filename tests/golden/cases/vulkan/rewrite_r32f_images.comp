// RUN: --to=spirv --after=rewrite-r32f-images
#version 320 es
layout(local_size_x = 1) in;
layout(r32f) uniform highp image2D heights;
void main() {
  imageStore(heights, imageSize(heights) - 1, imageLoad(heights, ivec2(0)));
  imageAtomicExchange(heights, ivec2(1), imageAtomicExchange(heights, ivec2(2), 0.5));
}
// EXPECTED
#version 320 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(r32ui) uniform highp uimage2D heights;

void main() {
  imageStore(heights, imageSize(heights) - 1, floatBitsToUint(vec4(uintBitsToFloat(imageLoad(heights, ivec2(0)).x), 0.0, 0.0, 1.0)));
  uintBitsToFloat(imageAtomicExchange(heights, ivec2(1), floatBitsToUint(uintBitsToFloat(imageAtomicExchange(heights, ivec2(2), floatBitsToUint(0.5))))));
}
