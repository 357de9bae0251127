precision highp float;
void main() {
  float x = 1.0;
  if (x > 0.0)
    x = 2.0;
  }
  gl_FragColor = vec4(x);  // error: outside any function note: the function ends here
}
