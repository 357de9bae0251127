// RUN: --to=spirv --after=transform-position
#version 320 es
layout(points) in;
layout(line_strip, max_vertices = 2) out;
void main() {
  gl_Position = gl_in[0].gl_Position;
  EmitVertex();
  gl_Position.x += 1.0, EmitVertex();
}
// EXPECTED
#version 320 es

layout(points) in;
layout(line_strip, max_vertices = 2) out;

uniform bool refract_swapXY;
uniform lowp vec2 refract_positionSigns;

void emitTransformedVertex() {
  vec4 position = gl_Position;
  gl_Position = vec4((refract_swapXY ? position.yx : position.xy) * refract_positionSigns, (position.z + position.w) * 0.5, position.w);
  EmitVertex();
  gl_Position = position;
}

void main() {
  gl_Position = gl_in[0].gl_Position;
  emitTransformedVertex();
  gl_Position.x += 1.0, emitTransformedVertex();
}
