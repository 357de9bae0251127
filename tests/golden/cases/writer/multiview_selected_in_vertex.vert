// RUN: --feature=select-view-in-vertex=on --foreign
#version 300 es
#extension GL_OVR_multiview : require
layout(num_views = 2) in;
void main() { gl_Position = vec4(gl_ViewID_OVR); }
// EXPECTED
#version 300 es
#if defined(GL_ARB_shader_viewport_layer_array)
#extension GL_ARB_shader_viewport_layer_array : require
#elif defined(GL_NV_viewport_array2)
#extension GL_NV_viewport_array2 : require
#endif

uniform int refract_baseLayer;
flat out uint refract_viewId;
int instanceId;

void main() {
  refract_viewId = uint(gl_InstanceID) % 2u;
  instanceId = int(uint(gl_InstanceID) / 2u);
  if (refract_baseLayer < 0) {
    gl_ViewportIndex = int(refract_viewId);
  } else {
    gl_Layer = refract_baseLayer + int(refract_viewId);
  }
  gl_Position = vec4(refract_viewId);
}
