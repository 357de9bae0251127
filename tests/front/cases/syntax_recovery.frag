precision highp float;
struct Light { vec3 color; float power }  // error: expected ';'
;
uniform gain;  // error: 'gain' needs a type
float first(float x) {
  if (x > ) {  // error: expected an expression, but found ')'
    x = missing;  // error: 'missing' is not declared
  } else {
    x = missing + gain;
  }
  float y = x x, z = 2.0;  // error: expected ';', but found 'x'
  for (int i = 0; i < 4 i++) y += z;  // error: expected ';', but found 'i'
  return (float) y;  // error: GLSL has no casts
}
float second(float x)  // error: expected '{'
  return first(x);
}
float third(float x) {
  if (x > 0.0) {
    return 1.0;
  return 0.0;
}
void main() {  // error: is a '}' missing? `main` note: still open
  gl_FragColor = vec4(second(third(1.0)));
}
