// RUN: --to=spirv --after=replace-clip-cull-distance
#version 300 es
#extension GL_EXT_clip_cull_distance : require
out highp float gl_ClipDistance[2];
void fill(out float distances[2]) { distances = float[2](1.0, -1.0); }
void main() {
  fill(gl_ClipDistance);
  gl_PointSize = 1.0;
}
// EXPECTED
#version 300 es
#extension GL_EXT_clip_cull_distance : require

uniform uint refract_clipDistanceMask;
out float gl_ClipDistance[2];

void fill(out float distances[2]) {
  distances = float[2](1.0, -1.0);
}

void main() {
  fill(gl_ClipDistance);
  gl_PointSize = 1.0;
  if ((refract_clipDistanceMask & 1u) == 0u) {
    gl_ClipDistance[0] = 0.0;
  }
  if ((refract_clipDistanceMask & 2u) == 0u) {
    gl_ClipDistance[1] = 0.0;
  }
}
