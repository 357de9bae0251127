// All that HLSL 3.0 does in its own way: uniforms as floats, the built-in inputs, lookups with a level, long loops.
// SCENE: cube
// STAGE: vert
attribute vec4 a_position;
uniform mat3 givenTurn;
uniform sampler2D givenMap;
varying vec3 place;
varying float weights[2];
void main() {
  place = (givenTurn + mat3(0.5)) * a_position.xyz * 0.4;
  weights[0] = texture2DLod(givenMap, vec2(0.3, 0.6), 1.0).g;
  weights[1] = texture2D(givenMap, a_position.xy * 0.3 + 0.55).b;
  gl_Position = vec4(place.xy * vec2(2.0, -1.7), place.z, 1.2 + place.z * 0.5);
}
// STAGE: frag
precision highp float;
struct Inner { int count; mat2 turn; };
struct Outer { float a; bool b; vec2 c[2]; Inner inner[2]; };
uniform Outer given[2];
uniform ivec2 givenSteps[2];
uniform bvec2 givenFlags;
uniform sampler2D givenMap;
varying vec3 place;
varying float weights[2];
vec4 shown(Outer o) { return vec4(o.a, o.b, o.inner[1].turn * o.c[1] * 0.5); }
float second(ivec2 steps[2]) { return float(steps[1].y) / 255.0; }
void main() {
  float column = mod(floor(gl_FragCoord.x), 6.0);
  float turns = 0.0;
  for (int i = 900; i > 0; i -= 2) {
    if (float(i) < 20.0 * gl_FragCoord.y) break;
    if (i == 600) continue;
    turns += 1.0;
  }
  if (column == 0.0) gl_FragColor = shown(given[1]);
  else if (column == 1.0) gl_FragColor = vec4(float(given[0].inner[1].count) / 255.0, second(givenSteps), givenFlags);
  else if (column == 2.0) gl_FragColor = vec4(gl_FragCoord.xy / 48.0, gl_FragCoord.zw * 0.8);
  else if (column == 3.0) gl_FragColor = vec4(weights[0], weights[1], gl_FrontFacing, gl_DepthRange.diff);
  else gl_FragColor = vec4(fract(turns / 7.0), turns / 450.0, 0, 1);
  gl_FragColor.b += 0.2 * texture2DProj(givenMap, place + vec3(1, 1, 2), 0.5).g;
}
