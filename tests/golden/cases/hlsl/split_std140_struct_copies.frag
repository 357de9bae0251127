// RUN: --to=hlsl --after=split-std140-struct-copies
#version 300 es
precision highp float;
struct Light { vec3 position; float range[2]; };
uniform Light lights[2];
out float o;
float reach(Light light) { return light.range[1]; }
void main() { o = reach(lights[1]) + lights[0].position.x; }
// EXPECTED
#version 300 es

precision highp float;

struct Light {
  vec3 position;
  float range[2];
};

uniform Light lights[2];
out float o;

float reach(Light light) {
  return light.range[1];
}

void main() {
  Light t;
  t.position = lights[1].position;
  t.range[0] = lights[1].range[0];
  t.range[1] = lights[1].range[1];
  o = reach(t) + lights[0].position.x;
}
