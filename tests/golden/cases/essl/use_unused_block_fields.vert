// RUN: --after=use-unused-block-fields
#version 300 es
layout(std140) uniform Unused { float a; vec2 b[2]; };
uniform Several { mat2 m; } several[2];
layout(packed) uniform Packed { float c; };
uniform Used { vec4 position; };
void main() { gl_Position = position; }
// EXPECTED
#version 300 es

layout(std140) uniform Unused {
  float a;
  vec2 b[2];
};

uniform Several {
  mat2 m;
} several[2];

layout(packed) uniform Packed {
  float c;
};

uniform Used {
  vec4 position;
};

void main() {
  a;
  b;
  several[0].m;
  several[1].m;
  gl_Position = position;
}
