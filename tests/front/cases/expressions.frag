#version 300 es
precision highp float;
struct Light { vec3 color; };
uniform Light light;
uniform sampler2D maps[2];
in vec2 uv;
out vec4 color;
void main() {
  float values[3] = float[](1.0, 2.0, 3.0);
  int i = int(uv.x);
  color.x = values[3];  // error: index 3 is outside 'float[3]' `3`
  color.x = values[uv.x];  // error: an index must be an integer fix: color.x = values[int(uv.x)];
  color.rgb = light.colour;  // error: did you mean 'color'? `colour`
  color.xy = uv.xz;  // error: it has only 2 components
  color.xy = uv.xg;  // error: cannot mix letters
  color.xx = uv;  // error: repeats a component
  uv.x = 1.0;  // error: cannot write to 'uv': it is an input `uv.x` note: declared here
  light.color = vec3(1.0);  // error: it is a uniform
  color = vec4(uv, 1.0);  // error: 'vec4' needs 4 components, but its arguments have 3
  color = vec4(uv, uv, 1.0);  // error: too many arguments `1.0`
  color = texture(maps[i], uv);  // error: only by a constant expression `i`
  color = textureOffset(maps[0], uv, ivec2(8));  // error: outside the device's range, -8 to 7
  color.x = uv.x % 2.0;  // error: '%' cannot take note: mod(x, y)
  if (uv < vec2(0.5)) discard;  // error: '<' cannot take note: lessThan
  if (i = 1) discard;  // error: a condition must be a 'bool' note: '==' compares
  i = uv.length();  // error: has no '.length()' note: length(v)
  i = 4294967296;  // error: does not fit in 32 bits
  i = 09;  // error: is not a valid number
  i = i / 0;  // warning: dividing an integer by zero
  switch (i) {
    case 1: break;
    case 1: break;  // error: already has a label with that value note: it is here
    case 2u: break;  // error: this label is of type 'uint'
  }
}
