// RUN: --to=spirv --after=clamp-layer
#version 320 es
layout(points) in;
layout(line_strip, max_vertices = 2) out;
void main() {
  gl_Layer = 2;
  EmitVertex();
}
// EXPECTED
#version 320 es

layout(points) in;
layout(line_strip, max_vertices = 2) out;

uniform bool refract_layered;

void emitVertexInLayer() {
  if (!refract_layered) {
    gl_Layer = 0;
  }
  EmitVertex();
}

void main() {
  gl_Layer = 2;
  emitVertexInLayer();
}
