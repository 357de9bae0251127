// RUN: --to=spirv --after=flatten-opaque-arrays
#version 320 es
precision highp float;
uniform sampler2D grid[2][3];
uniform uint column;
out vec4 color;
void main() {
  int i = 0;
  color = texture(grid[1][2], vec2(0.5)) + texture(grid[color.x++, i++][column], vec2(0.5));
  grid[i--];
}
// EXPECTED
#version 320 es

precision highp float;

uniform sampler2D grid[6];
uniform uint column;
out vec4 color;

void main() {
  int i = 0;
  color = texture(grid[5], vec2(0.5)) + texture(grid[(color.x++, i++) * 3 + int(column)], vec2(0.5));
  i--;
}
