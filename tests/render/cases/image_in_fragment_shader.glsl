// An image is addressed by window coordinates, however the surface lies.
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
layout(early_fragment_tests) in;
layout(rgba8ui, binding = 3) writeonly uniform highp uimage2D places;
layout(rgba8, binding = 1) readonly uniform highp image2D given;
in vec2 uv;
out vec4 color;
void main() {
  imageStore(places, ivec2(gl_FragCoord.xy), uvec4(uv * vec2(48, 32), 1, 2));
  color = imageLoad(given, ivec2(gl_FragCoord.xy));
}
