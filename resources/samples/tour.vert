#version 300 es
// A tour of the passes. Each remark names one that has work to do there.
// Choose an output under Passes, and step through with the arrow keys.

// flatten-invariant-all
#pragma STDGL invariant(all)

in vec2 a_position;
out vec2 v_place;

void main() {
  // vertex-instance-index, offset-vertex-id
  v_place = a_position + float(gl_InstanceID * gl_VertexID);
  // transform-position
  gl_Position = vec4(a_position, 0.0, 1.0);
}
