// Each sampler gets its own picture, wherever it is declared and however it is passed.
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
struct Layer {
  sampler2D maps[2];
  float weight;
  sampler2D mask;
};
uniform Layer givenLayers[2];
uniform sampler2D givenGrid[2][2], givenLone;
in vec2 uv;
out vec4 color;
vec4 blend(Layer layer) { return mix(texture(layer.maps[1], uv), texture(layer.mask, uv), layer.weight); }
vec4 second(sampler2D pair[2]) { return texture(pair[1], uv); }
void main() {
  vec4 cells[6] = vec4[6](blend(givenLayers[0]), blend(givenLayers[1]), texture(givenLayers[1].maps[0], uv),
                          second(givenGrid[0]), texture(givenGrid[1][0], uv), texture(givenLone, uv));
  color = cells[int(gl_FragCoord.x) / 8];
}
