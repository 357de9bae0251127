#version 320 es
#extension GL_EXT_clip_cull_distance : require
// has: InputLinesAdjacency
// has: Invocations 2
// has: OutputVertices 1
// has: OpCapability ClipDistance
// has: OpCapability CullDistance
layout(lines_adjacency, invocations = 2) in;
layout(line_strip, max_vertices = 0) out;
void main() {
  gl_Layer = gl_InvocationID;
  gl_PrimitiveID = gl_PrimitiveIDIn;
  gl_ClipDistance[1] = gl_CullDistance[0] = 1.0;
  for (int i = 0; i < gl_in.length(); ++i, EmitVertex()) gl_Position = gl_in[i].gl_Position;
  EndPrimitive();
}
