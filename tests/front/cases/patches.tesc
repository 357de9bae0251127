#version 320 es
in vec2 uv[];
out vec2 passed[];
layout(vertices = 3) out;
void main() {
  passed[gl_InvocationID] = uv[passed.length() - 1];
  barrier();
  if (gl_InvocationID == 0) return;
  barrier();  // error: before any 'return'
}
