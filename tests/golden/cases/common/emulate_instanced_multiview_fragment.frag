// RUN: --after=emulate-instanced-multiview
#version 300 es
#extension GL_OVR_multiview2 : require
out lowp vec4 color;
void main() { color = vec4(gl_ViewID_OVR); }
// EXPECTED
#version 300 es
#extension GL_OVR_multiview2 : require

flat in highp uint refract_viewId;
out lowp vec4 color;

void main() {
  color = vec4(refract_viewId);
}
