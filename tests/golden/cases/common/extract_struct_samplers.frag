// RUN: --to=spirv --after=extract-struct-samplers
#version 300 es
precision highp float;
struct Maps { sampler2D near, far[2]; };
struct Light { Maps maps; vec4 tint; };
uniform Light lights[2];
out vec4 color;
void main() { color = lights[1].tint * texture(lights[1].maps.far[0], vec2(0.5)); }
// EXPECTED
#version 300 es

precision highp float;

struct Light {
  vec4 tint;
};

uniform Light lights[2];
uniform sampler2D lights_maps_near[2];
uniform sampler2D lights_maps_far[2][2];
out vec4 color;

void main() {
  color = lights[1].tint * texture(lights_maps_far[1][0], vec2(0.5));
}
