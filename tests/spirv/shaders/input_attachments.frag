#version 320 es
#extension GL_EXT_shader_framebuffer_fetch : require
#extension GL_ARM_shader_framebuffer_fetch_depth_stencil : require
// has: OpDecorate %attachment2 InputAttachmentIndex 2
// has: OpDecorate %attachment2 DescriptorSet 3
// has: OpDecorate %attachment9 Binding 9
// has: OpTypeImage %int SubpassData
precision highp float;
layout(blend_support_all_equations) out;
layout(location = 0) inout vec3 color;
layout(location = 1) inout ivec2 counts[2];
void main() {
  color *= gl_LastFragDepthARM;
  counts[1].x += gl_LastFragStencilARM;
}
