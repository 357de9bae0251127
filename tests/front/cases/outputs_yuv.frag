#version 300 es
#extension GL_EXT_YUV_target : require
layout(yuv) out highp vec4 color;  // error: must be the shader's only output
void main() { gl_FragDepth = 0.5; }
