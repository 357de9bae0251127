// Work groups exchange values through shared memory.
// STAGE: comp
#version 320 es
precision highp float;
precision highp int;
layout(local_size_x = 8, local_size_y = 4) in;
layout(rgba8, binding = 0) writeonly uniform highp image2D picture;
shared uvec2 places[32];
shared uint sum;
void main() {
  if (gl_LocalInvocationIndex == 0u) sum = 0u;
  places[gl_LocalInvocationIndex] = gl_GlobalInvocationID.xy;
  memoryBarrierShared();
  barrier();
  atomicAdd(sum, gl_WorkGroupID.x + gl_LocalInvocationID.y / 3u);
  groupMemoryBarrier();
  barrier();
  uvec2 mirrored = places[31u - gl_LocalInvocationIndex];
  uint groups = gl_NumWorkGroups.x * gl_NumWorkGroups.y + gl_WorkGroupSize.x;
  imageStore(picture, ivec2(gl_GlobalInvocationID.xy), vec4(mirrored * 5u, sum, 199u + groups) / 255.0);
}
