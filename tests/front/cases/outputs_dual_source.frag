#version 300 es
#extension GL_EXT_blend_func_extended : require
precision highp float;
layout(location = 0, index = 0) out vec4 color;
layout(location = 0, index = 1) out ivec4 factor;  // error: must be of one type
layout(location = 1) out vec4 extra;  // error: only 1 draw buffer for dual-source blending
out vec4 boundByTheHost;
void main() {}
