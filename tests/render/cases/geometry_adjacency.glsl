// A geometry shader sees six vertices.
// NOT: hlsl
// STAGE: vert
#version 320 es
precision highp float;
precision highp int;
in vec4 a_position;
in vec2 a_texcoord;
out vec2 uv;
void main() {
  uv = a_texcoord;
  gl_Position = a_position;
}
// STAGE: geom
#version 320 es
precision highp float;
precision highp int;
layout(triangles_adjacency) in;
layout(triangle_strip, max_vertices = 3) out;
in vec2 uv[];
out vec4 tint;
void main() {
  for (int i = 0; i < 6; i += 2) {
    tint = vec4(uv[i + 1], uv[i].x, 1);
    gl_Position = gl_in[i].gl_Position * vec4(0.913, 0.871, 1, 1);
    EmitVertex();
  }
}
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
in vec4 tint;
out vec4 color;
void main() { color = gl_FrontFacing ? tint : tint.bgra; }
