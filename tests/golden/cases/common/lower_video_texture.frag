// RUN: --after=lower-video-texture
#extension GL_WEBGL_video_texture : require
precision mediump float;
struct Clip { lowp samplerVideoWEBGL frames; };
uniform Clip clip;
uniform lowp sampler2D still;
vec4 read(lowp samplerVideoWEBGL s) { return textureVideoWEBGL(s, vec2(0.5)); }
vec4 read(lowp sampler2D s) { return texture2D(s, vec2(0.5)); }
void main() { gl_FragColor = read(clip.frames) + read(still); }
// EXPECTED
#extension GL_WEBGL_video_texture : require

precision mediump float;

struct Clip {
  sampler2D frames;
};

uniform Clip clip;
uniform sampler2D still;

vec4 read1(sampler2D s) {
  return texture2D(s, vec2(0.5));
}

vec4 read(sampler2D s) {
  return texture2D(s, vec2(0.5));
}

void main() {
  gl_FragColor = read1(clip.frames) + read(still);
}
