// Every kind of varying; a flat one is the last vertex's.
// STAGE: vert
#version 320 es
precision highp float;
precision highp int;
struct Pair {
  vec2 first;
  mat2 second;
};
in vec4 a_position;
in vec2 a_texcoord;
flat out ivec2 corner;
centroid out vec2 uv;
out Pair pair;
out float weights[3];
out Block { vec3 tint; flat uint id; } block;
void main() {
  corner = ivec2(a_texcoord);
  uv = a_texcoord;
  pair = Pair(uv.yx, mat2(uv, 1.0 - uv));
  weights = float[3](uv.x * 0.5, uv.y * 0.25, 0.75);
  block.tint = uv.xyx;
  block.id = uint(gl_VertexID);
  gl_Position = vec4(a_position.xy * 0.97 + vec2(0.013, 0.0), 0, 1) * (1.0 + uv.x);
}
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
struct Pair {
  vec2 first;
  mat2 second;
};
in Block { vec3 tint; flat uint id; } block;
in float weights[3];
in Pair pair;
centroid in vec2 uv;
flat in ivec2 corner;
out vec4 color;
void main() {
  vec4 cells[6] = vec4[6](vec4(corner, uv), vec4(pair.first, pair.second[1]), vec4(weights[0], weights[1], weights[2], 1),
                          vec4(block.tint, 1), vec4(float(block.id) / 4.0), vec4(gl_FragCoord.zw, gl_FrontFacing, 1));
  color = cells[int(gl_FragCoord.y) % 6];
}
