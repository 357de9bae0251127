// RUN: --limit=max-varying-vectors=2
#version 300 es
#extension GL_OVR_multiview2 : require
layout(num_views = 2) in;
out vec4 colors[2];
void main() { gl_Position = vec4(gl_ViewID_OVR); }
// EXPECTED
fail_no_location_for_the_view.vert:4:10: error: emulating OVR_multiview needs the last varying location, which 'colors' has
    4 | out vec4 colors[2];
      |          ^~~~~~
