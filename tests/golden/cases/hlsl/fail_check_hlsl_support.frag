// RUN: --to=hlsl
#version 320 es
precision highp float;
in float x;
out float o;
void main() { o = interpolateAtCentroid(x); }
// EXPECTED
fail_check_hlsl_support.frag:5:19: error: the HLSL output cannot express the interpolateAt functions of GL_OES_shader_multisample_interpolation
    5 | void main() { o = interpolateAtCentroid(x); }
      |                   ^~~~~~~~~~~~~~~~~~~~~~~~
