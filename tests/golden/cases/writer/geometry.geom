// RUN:
#version 310 es
#extension GL_OES_geometry_shader : require
layout(triangles, invocations = 2) in;
layout(line_strip, max_vertices = 2) out;
in Corner { vec2 uv; } corners[];
out vec2 uv;
void main() {
  gl_Position = gl_in[gl_InvocationID].gl_Position;
  uv = corners[corners.length() - 1].uv;
  EmitVertex();
}
// EXPECTED
#version 310 es
#if defined(GL_EXT_geometry_shader)
#extension GL_EXT_geometry_shader : require
#elif defined(GL_OES_geometry_shader)
#extension GL_OES_geometry_shader : require
#else
#error The driver has no geometry shader extension.
#endif

layout(triangles, invocations = 2) in;
layout(line_strip, max_vertices = 2) out;

in Corner {
  vec2 uv;
} corners[];

out vec2 uv;

void main() {
  gl_Position = gl_in[gl_InvocationID].gl_Position;
  uv = corners[2].uv;
  EmitVertex();
}
