// Arrays of blocks, and one block in two stages.
// STAGE: vert
#version 320 es
precision highp float;
precision highp int;
in vec4 a_position;
layout(std140) uniform Both { vec4 givenTint; };
out vec4 tint;
void main() {
  tint = givenTint * (a_position.x + 1.0) / 2.0;
  gl_Position = a_position;
}
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
layout(std140, binding = 3) uniform Given { vec4 value; } uniforms[2];
layout(std140) uniform Both { vec4 givenTint; };
layout(std430, binding = 1) buffer Marks { uint count; } marks[3];
in vec4 tint;
out vec4 color;
void main() {
  atomicAdd(marks[0].count, 1u);
  atomicAdd(marks[1].count, 2u);
  atomicMax(marks[2].count, uint(gl_FragCoord.x));
  color = tint * uniforms[0].value + uniforms[1].value.wzyx * givenTint.yzwx;
}
