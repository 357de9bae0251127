// RUN: --after=emulate-instanced-multiview
#version 300 es
#extension GL_OVR_multiview2 : require
layout(num_views = 2) in;
void main() { gl_Position = vec4(gl_ViewID_OVR, gl_InstanceID, 0, 1); }
// EXPECTED
#version 300 es
#extension GL_OVR_multiview2 : require

layout(num_views = 2) in;

flat out uint refract_viewId;
int instanceId;

void main() {
  refract_viewId = uint(gl_InstanceID) % 2u;
  instanceId = int(uint(gl_InstanceID) / 2u);
  gl_Position = vec4(refract_viewId, instanceId, 0, 1);
}
