// Loads, stores and sizes of each shape of image.
// STAGE: comp
#version 320 es
precision highp float;
precision highp int;
layout(local_size_x = 4, local_size_y = 4) in;
layout(rgba8, binding = 0) writeonly uniform highp image3D volume;
layout(r32ui, binding = 1) uniform highp uimage2DArray layers;
layout(r32i, binding = 2) uniform highp iimageCube cube;
layout(r32f, binding = 3) uniform highp imageCubeArray cubes;
layout(r32ui, binding = 4) uniform highp uimageBuffer line;
layout(rgba8, binding = 5) readonly uniform highp image3D unbound;
void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  ivec3 deep = ivec3(at, gl_GlobalInvocationID.z);
  imageStore(volume, deep, imageLoad(unbound, ivec3(at, 3 - deep.z)));
  imageStore(layers, deep, imageLoad(layers, deep) + uvec4(deep.x + imageSize(layers).z * deep.z + imageSize(volume).z));
  if (at.x < imageSize(cube).x) {
    imageStore(cube, deep + ivec3(0, 0, 2), ivec4(deep.z - at.y));
    imageStore(cubes, deep + ivec3(0, 0, 7), vec4(deep.z * imageSize(cubes).z + at.x));
  }
  if (deep.z == 0) imageStore(line, at.x + 48 * at.y, uvec4(imageSize(line) - at.x));
}
