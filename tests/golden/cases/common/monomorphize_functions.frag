// RUN: --to=spirv --after=monomorphize-functions
#version 310 es
precision highp float;
struct Light { vec4 tint; sampler2D map; };
out vec4 color;
vec4 plain(sampler2D s) { return texture(s, vec2(0.5)); }
vec4 shade(Light light, float k) { return k * light.tint * plain(light.map); }
uniform Light sun, lamps[2];
void main() { color = shade(sun, 1.0) + shade(lamps[1], 2.0) + shade(sun, 3.0); }
// EXPECTED
#version 310 es

precision highp float;

struct Light {
  vec4 tint;
  sampler2D map;
};

out vec4 color;

vec4 plain(sampler2D s) {
  return texture(s, vec2(0.5));
}

uniform Light sun;
uniform Light lamps[2];
vec4 shade_sun(float k);
vec4 shade_lamps(float k);

void main() {
  color = shade_sun(1.0) + shade_lamps(2.0) + shade_sun(3.0);
}

vec4 shade_sun(float k) {
  return k * sun.tint * plain(sun.map);
}

vec4 shade_lamps(float k) {
  return k * lamps[1].tint * plain(lamps[1].map);
}
