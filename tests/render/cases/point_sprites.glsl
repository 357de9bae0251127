// Points with a size and a picture.
// SCENE: points
// STAGE: vert
#version 320 es
precision highp float;
precision highp int;
in vec4 a_position, a_color;
out vec4 tint;
void main() {
  tint = a_color;
  gl_Position = a_position;
  gl_PointSize = gl_VertexID % 2 == 0 ? 4.0 : 2.0;
}
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
uniform sampler2D given;
in vec4 tint;
out vec4 color;
void main() { color = textureLod(given, gl_PointCoord, 0.0) * 0.75 + tint * 0.25; }
