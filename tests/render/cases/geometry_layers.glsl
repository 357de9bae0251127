// A geometry shader sends a copy to each layer.
// SCENE: layers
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
layout(triangles, invocations = 3) in;
layout(triangle_strip, max_vertices = 3) out;
in vec2 uv[];
out vec4 tint;
void main() {
  for (int i = 0; i < 3; ++i) {
    gl_Layer = gl_InvocationID;
    tint = vec4(uv[i], 0, 1);
    gl_Position = gl_in[i].gl_Position * vec4(1.0 - float(gl_InvocationID) / 4.0, 1, 1, 1);
    EmitVertex();
  }
}
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
in vec4 tint;
out vec4 color;
void main() { color = tint + vec4(0, 0, float(gl_Layer) / 2.0, 0); }
