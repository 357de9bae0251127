// External samplers, and the query for a level.
// STAGE: frag
#version 320 es
#extension GL_OES_EGL_image_external_essl3 : require
#extension GL_EXT_texture_query_lod : require
precision highp float;
uniform highp samplerExternalOES given;
uniform highp sampler2D plain;
in vec2 uv;
out vec4 color;
void main() {
  vec4 cells[4] = vec4[4](texture(given, uv), textureProj(given, vec3(uv, 2)),
                          texelFetch(given, ivec2(uv * vec2(12, 8)), 0),
                          vec4(textureQueryLOD(plain, uv * 2.0) / 8.0, 0, 1));
  color = cells[int(gl_FragCoord.x) / 12];
}
