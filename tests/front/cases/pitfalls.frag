#version 300 es
precision mediump float;
uniform sampler2D image;
uniform bool fancy;
uniform highp float exact;
in vec2 uv;
out vec4 color;

void accumulate(out vec4 sum) {
  sum += vec4(1.0);  // warning: 'sum' is read before anything is written to it
}

vec4 shade(vec2 p) {
  if (p.x > 0.5) return vec4(dFdx(p), 0.0, 1.0);  // warning: needs neighbouring pixels note: differs between pixels
  return vec4(0.0);
}

void main() {
  float total;
  float previous;
  float filled;
  for (int i = 0; i < 4; i++) {
    total += 1.0;  // warning: 'total' is read before
    if (i > 0) total += previous;
    previous = total;
  }
  if (fancy) filled = 1.0;
  accumulate(color);
  color += shade(uv) * filled;

  if (fancy) color += texture(image, uv);
  if (uv.y > 0.5) color += texture(image, uv);  // warning: picks its mipmap level
  if (uv.y > 0.5) color += textureLod(image, uv, 0.0);

  color.x = uv.x * 100000.0;  // warning: 100000 is used at mediump `100000.0`
  color.y = max(uv.y, 1e-10);  // warning: is used at mediump
  color.z = exact * 100000.0;

  int left = 3;
  while (left > 0) total *= 0.5;  // warning: nothing in this loop changes its condition
  while (left > 0) left--;
  for (;;) total += 1.0;  // warning: this loop never ends
}
