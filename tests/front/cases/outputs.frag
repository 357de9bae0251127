#version 300 es
precision highp float;
layout(location = 0) out vec4 pair[2];
layout(location = 1) out vec4 overlapping;  // error: needs location 1, which 'pair' has
layout(location = 7) out vec4 beyond[2];  // error: needs locations 7 to 8
out vec4 unplaced;  // error: needs 'layout(location = ...)'
void main() {}
