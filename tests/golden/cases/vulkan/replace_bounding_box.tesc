// RUN: --to=spirv --after=replace-bounding-box
#version 320 es
#extension GL_EXT_primitive_bounding_box : require
#extension GL_OES_primitive_bounding_box : require
layout(vertices = 1) out;
void main() { gl_BoundingBox[0] = gl_BoundingBoxEXT[1] = gl_BoundingBoxOES[0]; }
// EXPECTED
#version 320 es
#extension GL_EXT_primitive_bounding_box : require
#extension GL_OES_primitive_bounding_box : require

layout(vertices = 1) out;

vec4 boundingBox[2];

void main() {
  boundingBox[0] = boundingBox[1] = boundingBox[0];
}
