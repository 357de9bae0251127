// RUN: --to=spirv --after=gather-default-uniforms
uniform float time;
uniform sampler2D heights;
float now() { return time; }
struct Wave { vec2 direction; bool on; };
uniform Wave waves[2];
void main() { gl_Position = texture2D(heights, waves[1].direction * now()); }
// EXPECTED
struct Wave {
  vec2 direction;
  bool on;
};

layout(std140) uniform DefaultUniforms {
  layout(offset = 0) float time;
  layout(offset = 16) Wave waves[2];
};

uniform sampler2D heights;

float now() {
  return time;
}

void main() {
  gl_Position = texture2D(heights, waves[1].direction * now());
}
