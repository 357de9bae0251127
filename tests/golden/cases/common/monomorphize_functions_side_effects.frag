// RUN: --to=spirv --after=monomorphize-functions
#version 320 es
precision highp float;
uniform sampler2D grid[2][3];
uniform int first;
out vec4 color;
vec4 last(sampler2D row[3]) { return texture(row[2], vec2(0.5)); }
vec4 twice(float k, sampler2D row[3]) { return k * (last(row) + last(row)); }
void main() {
  int i = first;
  color = twice(float(i++), grid[i++]) + last(grid[i--, 0]);
}
// EXPECTED
#version 320 es

precision highp float;

uniform sampler2D grid[2][3];
uniform int first;
out vec4 color;
vec4 twice_grid(float k, highp int row);
vec4 last_grid(highp int row);

void main() {
  int i = first;
  color = twice_grid(float(i++), i++) + last_grid((i--, 0));
}

vec4 twice_grid(float k, highp int row) {
  return k * (last_grid(row) + last_grid(row));
}

vec4 last_grid(highp int row) {
  return texture(grid[row][2], vec2(0.5));
}
