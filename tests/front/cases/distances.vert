#version 300 es
#extension GL_EXT_clip_cull_distance : require
void main() {
  gl_ClipDistance[5] = 1.0;
  gl_CullDistance[2] = 1.0;  // error: 6 clip and 3 cull distances are more than the device's 8
}
