#version 320 es
#extension GL_EXT_blend_func_extended : require
#extension GL_EXT_conservative_depth : require
#extension GL_EXT_fragment_shading_rate : require
#extension GL_NV_shader_noperspective_interpolation : require
// has: DepthReplacing
// has: DepthGreater
// has: OpDecorate %second Index 1
// has: OpDecorate %each Sample
// has: OpDecorate %straight NoPerspective
// has: SPV_KHR_fragment_shading_rate
precision highp float;
layout(depth_greater) out float gl_FragDepth;
sample in vec4 each;
noperspective in vec3 straight[2];
layout(location = 0, index = 0) out vec4 first;
layout(location = 0, index = 1) out vec4 second;
void main() {
  int n = gl_SampleID + gl_PrimitiveID + gl_Layer + gl_NumSamples + gl_ShadingRateEXT;
  gl_SampleMask[0] = gl_SampleMaskIn[0] & n;
  first = vec4(gl_SamplePosition, interpolateAtOffset(straight[n], gl_PointCoord).xy);
  second = gl_HelperInvocation || gl_FrontFacing ? each : vec4(gl_DepthRange.diff);
  gl_FragDepth = gl_FragCoord.z;
}
