#version 300 es
// A tour of the passes. Each remark names one that has work to do there.
// Choose an output under Passes, and step through with the arrow keys.
precision highp float;

in vec2 v_place;
out vec4 fragColor;

uniform vec2 u_resolution;  // gather-default-uniforms
uniform float u_time;

// extract-struct-samplers, flatten-opaque-arrays
uniform struct Paper {
  sampler2D grain[2];
  float strength;
} u_papers[2];

struct Pen {
  float swell;
  vec2 shift;
};
layout(std140) uniform Tools { Pen u_pen; };

const float kTurn = 2.0 * 3.14159265;  // fold-expressions

float neverCalled() { return 1.0; }  // prune-unused-functions

// monomorphize-functions
float grainOf(Paper paper, vec2 at) {
  return paper.strength * texture(paper.grain[1], at).r;
}

// array-return-to-out-parameter
vec3[3] inks() {
  return vec3[3](vec3(0.95, 0.35, 0.3), vec3(0.2, 0.75, 0.65),
                 vec3(0.3, 0.45, 0.95));
}

// add-default-returns
float sideOf(float x) {
  if (x < 0.0) return -1.0;
  else return 1.0;
}

bool advance(inout int ring) { return ++ring < 5; }

float widthOf(int ring, Pen pen) {
  float width = 0.02 + 0.05 * pen.swell;
  switch (ring) {
    case 0:
      float extra;  // wrap-switch-in-block
      width += 0.01;
    case 1:  // remove-switch-fallthrough
      extra = 0.015;
      width += extra;
      break;
    case 2:  // prune-empty-cases
      ;
  }
  return width;
  width = 0.0;  // prune-no-ops
}

void main() {
  // correct-frag-coord
  vec2 p = (2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y;
  // separate-declarations, rewrite-derivatives
  float radius = length(p), angle = atan(p.y, p.x);
  float blur = abs(dFdx(radius)) + abs(dFdy(radius));

  vec3 palette[3] = inks();  // separate-array-initialization
  // separate-array-expressions
  vec3 colour = 0.12 * inks()[2] * (1.0 + v_place.y);
  // separate-array-constructor-statements
  float[2](radius *= 1.05, angle += 0.1);

  // simplify-loop-conditions, unfold-short-circuit-to-if
  int ring = -1;
  while (radius < 1.0 && advance(ring)) {
    float way = sideOf(float(ring % 2) - 0.5);
    switch (ring) {
      case 3: continue;  // forward-continue-from-switch
    }
    // split-sequence-operator
    float wave = (way *= u_time, ring > 2 ? 0.02 : 0.035);
    wave *= sin(float(ring + 3) * angle + way + 0.1 * kTurn);
    float away = abs(radius - 0.16 * float(ring + 1) - wave);
    vec3 ink = palette[ring % inks().length()];  // remove-array-length
    ink[ring % 3] += 0.15;  // remove-dynamic-indexing
    // split-std140-struct-copies, keep-operand-order
    float cover = smoothstep(away -= widthOf(ring, u_pen), away + blur, 0.0);
    colour = mix(colour, ink, cover);
  }

  // record-constant-precision
  const highp float kFar = 4096.5;
  mediump float grain = grainOf(u_papers[0], p);
  colour += fract(kFar + grain) - 0.5;

  fragColor = vec4(colour, gl_DepthRange.far);  // replace-depth-range
}
