// RUN: --after=remove-swizzled-dynamic-index
#version 300 es
precision highp float;
uniform int i;
uniform vec3 onlyRead;
out vec4 color;
void main() {
  ivec3 order = ivec3(0, 1, 2);
  color.bgr[i] = onlyRead.zyx[i];
  color.wzyx.yz[order.zy[i]++] += 1.0;
}
// EXPECTED
#version 300 es

precision highp float;

uniform int i;
uniform vec3 onlyRead;
out vec4 color;

void main() {
  ivec3 order = ivec3(0, 1, 2);
  color[ivec3(2, 1, 0)[i]] = onlyRead.zyx[i];
  color[ivec4(3, 2, 1, 0)[ivec2(1, 2)[order[ivec2(2, 1)[i]]++]]] += 1.0;
}
