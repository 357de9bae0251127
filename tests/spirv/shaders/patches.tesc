#version 320 es
#extension GL_EXT_tessellation_point_size : require
// has: OutputVertices 4
// has: OpDecorate %centre Patch
// has: OpControlBarrier
// has: OpCapability TessellationPointSize
layout(vertices = 4) out;
in vec3 normal[];
out vec3 passed[];
patch out vec4 centre;
patch out PerPatch { float weight; } perPatch;
out PerVertex { float weight; } perVertex[];
void main() {
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  gl_out[gl_InvocationID].gl_PointSize = float(gl_PatchVerticesIn + gl_PrimitiveID);
  passed[gl_InvocationID].xy = normal[gl_InvocationID].yx;
  barrier();
  gl_TessLevelOuter[0] = gl_TessLevelInner[1] = 2.0;
  gl_BoundingBox[0] = centre;
}
