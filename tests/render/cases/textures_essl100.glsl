// The lookups of ESSL 1.00 and its extensions, in both stages.
// STAGE: vert
attribute vec4 a_position;
attribute vec2 a_texcoord;
uniform sampler2D given;
uniform samplerCube sky;
varying vec2 uv;
varying vec4 fetched;
void main() {
  uv = a_texcoord;
  fetched = (texture2DLod(given, uv * 0.6 + 0.2, 1.0) + texture2DProjLod(given, vec3(uv + 0.5, 2), 0.0) +
             textureCubeLod(sky, vec3(uv - 0.5, 1), 2.0) + texture2D(given, uv * 0.3)) / 4.0;
  gl_Position = a_position;
}
// STAGE: frag
#extension GL_OES_texture_3D : require
precision highp float;
uniform sampler2D given;
uniform samplerCube sky;
uniform highp sampler3D volume;
varying vec2 uv;
varying vec4 fetched;
void main() {
  vec4 a = texture2D(given, uv, 2.0), b = texture2DProj(given, vec4(uv, 9, 0.5));
  vec4 c = textureCube(sky, vec3(uv - 0.5, -0.7)), d = texture3D(volume, uv.xyx);
  vec4 e = texture3DProj(volume, vec4(uv.yxy, 2));
  float x = gl_FragCoord.x / 8.0;
  gl_FragColor = x < 1.0 ? a : x < 2.0 ? b : x < 3.0 ? c : x < 4.0 ? d : x < 5.0 ? e : fetched;
}
