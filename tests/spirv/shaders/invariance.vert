#version 320 es
// has: OpDecorate %gl_Position Invariant
// has: OpDecorate %steady Invariant
// has: NoContraction
// has: OpDecorate %steady Centroid
// has: OpMemberDecorate %Varyings 0 Location 4
// has: OpMemberDecorate %Varyings 1 Location 6
// has: OpMemberDecorate %Varyings 2 Location 9
// has: OpMemberDecorate %Varyings 2 Flat
// has: BuiltIn PointSize
// has: BuiltIn InstanceIndex
invariant gl_Position;
layout(location = 2) in vec4 position;
layout(location = 0) invariant centroid out vec2 steady;
layout(location = 1) precise out float exact;
layout(location = 4) out Varyings { mat2 m; vec3 v; layout(location = 9) flat int id; } varyings;
void main() {
  exact = position.x * position.y + position.z;
  varyings.id = gl_InstanceID + gl_VertexID;
  gl_Position = position;
}
