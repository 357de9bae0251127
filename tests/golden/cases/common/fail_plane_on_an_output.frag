// RUN:
#version 300 es
#extension GL_ANGLE_shader_pixel_local_storage : require
layout(binding = 0, r32f) uniform highp pixelLocalANGLE depth;
layout(location = 7) out lowp vec4 color;
void main() { color = pixelLocalLoadANGLE(depth); }
// EXPECTED
fail_plane_on_an_output.frag:3:57: error: 'depth' needs colour attachment 7, which an output has
    3 | layout(binding = 0, r32f) uniform highp pixelLocalANGLE depth;
      |                                                         ^~~~~
fail_plane_on_an_output.frag:4:36: note: that output is declared here
    4 | layout(location = 7) out lowp vec4 color;
      |                                    ^~~~~
