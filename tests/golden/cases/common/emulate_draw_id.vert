// RUN: --after=emulate-draw-id
#extension GL_ANGLE_multi_draw : require
void main() { gl_Position = vec4(gl_DrawID); }
// EXPECTED
#extension GL_ANGLE_multi_draw : require

uniform int refract_drawId;

void main() {
  gl_Position = vec4(refract_drawId);
}
