#version 300 es
// A tour of the passes. Each remark names one that has work to do there.
// Choose an output under Passes, and step through with the arrow keys.
precision highp float;

in vec2 v_place;
out vec4 fragColor;

uniform vec2 u_resolution;  // gather-default-uniforms
uniform float u_time;

// separate-struct-from-uniform, extract-struct-samplers
uniform struct Paper {
  sampler2D grain;
  float strength;
} u_paper;

// defer-global-initializers has its turn in tour-100.frag.
const float kTurn = 2.0 * 3.14159265;  // fold-expressions

float neverCalled() { return 1.0; }  // prune-unused-functions

// monomorphize-functions
float grainOf(Paper paper, vec2 at) {
  return paper.strength * texture(paper.grain, at).r;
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

float widthOf(int ring) {
  float width = 0.02;
  switch (ring) {
    case 0:
      float extra;  // wrap-switch-in-block
      width += 0.01;
    case 1:  // remove-switch-fallthrough
      extra = 0.015;
      width += extra;
      break;
    default:  // prune-empty-cases
      break;
  }
  return width;
  width = 0.0;  // prune-no-ops
}

void main() {
  // correct-frag-coord
  vec2 p = (2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y;
  float radius = length(p), angle = atan(p.y, p.x);  // separate-declarations
  float blur = abs(dFdx(radius)) + abs(dFdy(radius));  // rewrite-derivatives

  vec3 palette[3] = inks();  // separate-array-initialization
  vec3 colour = 0.12 * inks()[2] * (1.0 + v_place.y);  // separate-array-expressions
  float[2](radius, angle);  // separate-array-constructor-statements

  // simplify-loop-conditions, unfold-short-circuit-to-if
  int ring = -1;
  while (radius < 1.0 && advance(ring)) {
    float way = sideOf(float(ring % 2) - 0.5);
    // split-sequence-operator
    float wave = (way *= u_time, ring > 2 ? 0.02 : 0.035);
    wave *= sin(float(ring + 3) * angle + way + 0.1 * kTurn);
    float away = abs(radius - 0.16 * float(ring + 1) - wave);
    vec3 ink = palette[ring % palette.length()];  // remove-array-length
    ink[ring % 3] += 0.15;  // remove-dynamic-indexing
    colour = mix(ink, colour, smoothstep(0.0, blur, away - widthOf(ring)));
  }

  // record-constant-precision
  const highp float kFar = 4096.5;
  mediump float grain = grainOf(u_paper, p);
  colour += fract(kFar + grain) - 0.5;

  fragColor = vec4(colour, gl_DepthRange.far);  // replace-depth-range
}
