// RUN: --feature=native-multiview=on
#version 300 es
#extension GL_OVR_multiview : require
#extension GL_OVR_multiview2 : require
#extension GL_ANGLE_multi_draw : require
layout(num_views = 2) in;
void main() { gl_Position = vec4(gl_ViewID_OVR, gl_DrawID, 0, 1); }
// EXPECTED
#version 300 es
#extension GL_OVR_multiview2 : require

layout(num_views = 2) in;

uniform int refract_drawId;

void main() {
  gl_Position = vec4(gl_ViewID_OVR, refract_drawId, 0, 1);
}
