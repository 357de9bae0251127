// RUN: --to=hlsl --after=unfold-resource-indexing
#version 320 es
precision highp float;
uniform sampler2D maps[3];
uniform Tint { vec4 value; } tints[2];
uniform int i;
out vec4 o;
void main() { o = texture(maps[i], o.xy * 2.0) * tints[i - 1].value; }
// EXPECTED
#version 320 es

precision highp float;

uniform sampler2D maps[3];

uniform Tint {
  vec4 value;
} tints[2];

uniform int i;
out vec4 o;

void main() {
  vec2 t = o.xy * 2.0;
  lowp vec4 t1;
  if (i == 0) {
    t1 = texture(maps[0], t);
  } else if (i == 1) {
    t1 = texture(maps[1], t);
  } else {
    t1 = texture(maps[2], t);
  }
  vec4 t2;
  if (i - 1 == 0) {
    t2 = tints[0].value;
  } else {
    t2 = tints[1].value;
  }
  o = t1 * t2;
}
