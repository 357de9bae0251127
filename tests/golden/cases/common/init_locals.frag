// RUN: --after=init-locals
#version 300 es
precision highp float;
struct Light { vec3 color; float steps[2]; };
float total;
uniform int u;
out vec4 color;
void fill(out vec2 result) { result.x = 1.0; }
void main() {
  Light light;
  vec2 v;
  float many[100];
  fill(v);
  switch (u) {
    case 0:
      float skipped = 1.0;
    case 1:
      total = skipped;
  }
  color = vec4(light.color, total + v.y + many[u]);
}
// EXPECTED
#version 300 es

precision highp float;

struct Light {
  vec3 color;
  float steps[2];
};

float total = 0.0;
uniform int u;
out vec4 color;

void fill(out vec2 result) {
  result = vec2(0.0);
  result.x = 1.0;
}

void main() {
  Light light = Light(vec3(0.0), float[2](0.0, 0.0));
  vec2 v = vec2(0.0);
  float many[100];
  for (int i = 0; i < 100; ++i) {
    many[i] = 0.0;
  }
  fill(v);
  {
    float skipped = 0.0;
    switch (u) {
    case 0:
      skipped = 1.0;
    case 1:
      total = skipped;
    }
  }
  color = vec4(light.color, total + v.y + many[u]);
}
