// RUN: --to=spirv 
#version 300 es
#extension GL_EXT_YUV_target : require
layout(yuv) out mediump vec4 color;
void main() { color = vec4(0.5); }
// EXPECTED
fail_yuv_output.frag:3:30: error: the SPIR-V output cannot express the 'yuv' output of GL_EXT_YUV_target
    3 | layout(yuv) out mediump vec4 color;
      |                              ^~~~~
