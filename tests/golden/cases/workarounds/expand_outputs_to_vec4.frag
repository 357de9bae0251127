// RUN: --after=expand-outputs-to-vec4
#version 300 es
precision highp float;
layout(location = 0) out vec2 motion;
layout(location = 1) out int ids[2];
layout(location = 3) out vec4 color;
void main() {
  motion = vec2(0.5);
  ids[1] = 7;
  color = motion.xyxy;
}
// EXPECTED
#version 300 es

precision highp float;

layout(location = 0) out vec4 motion;
vec2 narrow;
layout(location = 1) out ivec4 ids[2];
int narrow1[2];
layout(location = 3) out vec4 color;

void main() {
  narrow = vec2(0.5);
  narrow1[1] = 7;
  color = narrow.xyxy;
  motion = vec4(narrow, 0.0, 1.0);
  ids[0] = ivec4(narrow1[0], 0, 0, 1);
  ids[1] = ivec4(narrow1[1], 0, 0, 1);
}
