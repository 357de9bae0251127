#version 300 es
// spec: webgl2
vec4 huge[4097];  // error: takes 65552 bytes
void main() {}
