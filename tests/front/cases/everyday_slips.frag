#version 300 es
uniform vec2 resolution;  // error: needs a precision `vec2` fix: precision highp float;
uniform sampler2D image;
varying vec2 uv;  // error: is written 'in' `varying` fix: in vec2 uv;
out vec4 color;

float scale(float x, float by) { return x * by; }

void main() {
  float a = 1;  // error: cannot initialise 'float' with a value of type 'int' `1` fix: float a = 1.0;
  float b = a * 2;  // error: '*' cannot take operands of types 'float' and 'int' `a * 2` fix: float b = a * 2.0;
  float c = -3 + b;  // error: cannot take operands fix: float c = -3.0 + b;
  int count = 4;
  c /= count;  // error: '/=' cannot take fix: c /= float(count);
  c = scale(c, 2);  // error: no function 'scale' takes the arguments (float, int) note: candidate: float scale(float, float) fix: c = scale(c, 2.0);
  c = smoothstep(0, 1, c);  // error: no function 'smoothstep' note: genType smoothstep(float, float, genType) fix: c = smoothstep(0.0, 1.0, c);
  vec2 p = uv / resolutoin;  // error: did you mean 'resolution'? `resolutoin` fix: vec2 p = uv / resolution;
  vec4 t = texture2D(image, p);  // error: 'texture2D' is called 'texture' in ESSL 3.00 fix: vec4 t = texture(image, p);
  t.x = lerp(a, b, c);  // error: did you mean 'mix'? fix: t.x = mix(a, b, c);
  flaot d = 1.0;  // error: no type named 'flaot'; did you mean 'float'? fix: float d = 1.0;
  float e = 1f;  // error: a float needs a point fix: float e = 1.0;
  t.y = c  // error: expected ';' fix: t.y = c;
  t.z = (a + b;  // error: expected ')' fix: t.z = (a + b);
  gl_FragColor = t;  // error: does not exist in ESSL 3.00 fix: color = t;
}
