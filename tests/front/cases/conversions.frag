#version 310 es
#extension GL_EXT_shader_implicit_conversions : require
precision highp float;
out vec4 color;
void count(out int n) { n = 1; }
float pick(float a, int b) { return a; }
float pick(int a, float b) { return b; }
void main() {
  float x = 1;
  count(x);
  color = vec4(max(x, 2) + 3u);
  int i = 1.0;  // error: cannot initialise 'int'
  x = pick(1, 1);  // error: is ambiguous
}
