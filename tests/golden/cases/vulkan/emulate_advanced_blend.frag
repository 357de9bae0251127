// RUN: --to=spirv --after=emulate-advanced-blend
#version 320 es
layout(blend_support_multiply, blend_support_colordodge) out;
out mediump vec4 color;
void main() { color = vec4(0.5); }
// EXPECTED
#version 320 es

layout(blend_support_multiply) out;
layout(blend_support_colordodge) out;

uniform highp uint refract_blendEquation;

highp vec4 blend(highp vec4 source, highp vec4 destination) {
  highp vec3 s = mix(mix(source.xyz / source.www, vec3(1.0), equal(source.xyz, source.www)), vec3(0.0), equal(source.www, vec3(0.0)));
  highp vec3 d = mix(mix(destination.xyz / destination.www, vec3(1.0), equal(destination.xyz, destination.www)), vec3(0.0), equal(destination.www, vec3(0.0)));
  highp vec3 mixed = s;
  if (refract_blendEquation == 1u) {
    mixed = s * d;
  }
  if (refract_blendEquation == 6u) {
    mixed = mix(mix(min(d / (1.0 - s), 1.0), vec3(1.0), lessThanEqual(1.0 - s, vec3(0.0))), vec3(0.0), lessThanEqual(d, vec3(0.0)));
  }
  return vec4(mixed, 1.0) * (source.w * destination.w) + vec4(s, 1.0) * (source.w * (1.0 - destination.w)) + vec4(d, 1.0) * (destination.w * (1.0 - source.w));
}

out mediump vec4 color;

void main() {
  color = vec4(0.5);
  if (refract_blendEquation != 0u) {
    color = blend(color, gl_LastFragColor);
  }
}
