// A geometry shader makes a strip of each point, and numbers it.
// SCENE: points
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
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;
in vec2 uv[];
out vec4 tint;
void main() {
  for (int i = 0; i < 4; ++i) {
    tint = vec4(uv[0], i % 2, 1);
    gl_PrimitiveID = gl_PrimitiveIDIn % 5;
    gl_Position = gl_in[0].gl_Position + vec4(vec2(i % 2, i / 2) * 0.17 - 0.08, 0, 0);
    EmitVertex();
  }
}
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
in vec4 tint;
out vec4 color;
void main() { color = vec4(tint.rgb, float(gl_PrimitiveID + 1) / 5.0); }
