// RUN: --after=zero-disabled-clip-distances
#version 300 es
#extension GL_EXT_clip_cull_distance : require
in vec4 position;
void main() {
  gl_Position = position;
  gl_ClipDistance[0] = position.x;
  gl_ClipDistance[1] = position.y;
}
// EXPECTED
#version 300 es
#extension GL_EXT_clip_cull_distance : require

uniform uint refract_clipDistanceMask;
in vec4 position;

void main() {
  gl_Position = position;
  gl_ClipDistance[0] = position.x;
  gl_ClipDistance[1] = position.y;
  if ((refract_clipDistanceMask & 1u) == 0u) {
    gl_ClipDistance[0] = 0.0;
  }
  if ((refract_clipDistanceMask & 2u) == 0u) {
    gl_ClipDistance[1] = 0.0;
  }
}
