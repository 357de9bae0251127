// A geometry shader shrinks each triangle, once for each invocation.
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
layout(triangles, invocations = 2) in;
layout(triangle_strip, max_vertices = 3) out;
in vec2 uv[];
out vec4 tint;
void main() {
  for (int i = 0; i < gl_in.length(); ++i) {
    int corner = gl_InvocationID == 0 ? i : 2 - i;
    tint = vec4(uv[corner], float(gl_PrimitiveIDIn), 1);
    gl_Position = vec4(gl_in[corner].gl_Position.xy * 0.417 + vec2(float(gl_InvocationID) - 0.503, 0.21), 0, 1);
    EmitVertex();
  }
  EndPrimitive();
}
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
in vec4 tint;
out vec4 color;
void main() { color = gl_FrontFacing ? tint : tint.bgra; }
