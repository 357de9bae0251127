precision highp float;
in vec2 uv;  // error: 'in' needs ESSL 3.00 `in` note: #version 300 es
out vec4 color;
void main() { color = vec4(round(uv), 0.0, 1.0); }
