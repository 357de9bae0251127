#version 310 es
uniform float time;
const float speed = 2.0 * time;  // error: needs a constant expression `time`
float phase = time;  // error: the global 'phase' needs a constant note: start of 'main'
float sizes[int(speed)];
layout(location = 0) in mat2 turn;
layout(location = 1) in vec2 shift;  // error: needs location 1, which 'turn' has
in bool chosen;  // error: cannot be a bool
layout(locaton = 3) out vec2 uv;  // error: did you mean 'location'?
layout(std430) uniform Camera { mat4 view; };  // error: only storage blocks can be 'std430'
uniform highp image2D canvas;  // error: needs a format
layout(rgba8) uniform highp image2D both;  // error: must be 'readonly' or 'writeonly'
layout(binding = 0, offset = 4) uniform atomic_uint first;
layout(binding = 0, offset = 4) uniform atomic_uint second;  // error: overlaps another counter
buffer Data { float open[]; float last; };  // error: only the last member
float twice(float x);
float twice(out float x) { return 2.0; }  // error: a qualifier of this parameter differs
float sample = 1.0;  // error: 'sample' is a reserved word
float sin(int x) { return sample; }  // error: does not let a shader overload
float nothing() { }  // error: has no return statement
void down(int n) { down(n - 1); }  // error: cannot be recursive
void main() {
  float x;
  int x;  // error: already declared in this scope note: the first declaration
  gl_Position = gl_FragCoord;  // error: not available in a vertex shader
}
