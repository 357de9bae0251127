// RUN: --idle=emulate-precision
#pragma webgl_debug_shader_precision(off)
precision mediump float;
uniform float a;
void main() { gl_FragColor = vec4(a * a); }
// EXPECTED
