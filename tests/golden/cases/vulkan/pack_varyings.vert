// RUN: --to=spirv --after=pack-varyings --limit=max-varying-vectors=3
#version 300 es
out float fog;
out vec2 uv;
out vec4 unread;
flat out int material;
void main() {
  fog = 0.5;
  uv = vec2(1.0);
  unread = vec4(0.0);
  material = 2;
}
// LINKED FRAGMENT SHADER
#version 300 es
precision highp float;
in float fog;
in vec2 uv;
flat in int material;
out vec4 color;
void main() { color = vec4(uv, fog, material); }
// EXPECTED
#version 300 es

layout(location = 0) out vec4 packed0;
flat layout(location = 1) out ivec4 packed1;
float fog;
vec2 uv;
vec4 unread;
int material;

void main() {
  fog = 0.5;
  uv = vec2(1.0);
  unread = vec4(0.0);
  material = 2;
  packed0.x = fog;
  packed0.y = uv.x;
  packed0.z = uv.y;
  packed1.x = material;
}
