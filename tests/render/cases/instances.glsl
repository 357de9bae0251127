// Instances, and attributes that a mesh has nothing for.
// SCENE: instances
// STAGE: vert
#version 320 es
precision highp float;
precision highp int;
in vec2 corner;
in mat3 instanceMatrix;
in ivec4 joints;
in float weight;
flat out vec4 tint;
void main() {
  tint = vec4(float(gl_InstanceID) / 2.0, joints.w, weight + float(joints.x), 1);
  gl_Position = vec4(instanceMatrix * vec3(corner / 4.0 + float(gl_InstanceID - 1) / 2.0, 0), 1);
}
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
flat in vec4 tint;
out vec4 color;
void main() { color = tint; }
