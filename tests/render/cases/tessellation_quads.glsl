// A quad patch, clockwise and with fractional spacing.
// NOT: hlsl
// STAGE: vert
#version 320 es
precision highp float;
precision highp int;
in vec4 a_position;
in vec2 a_texcoord;
out vec2 uv;
void main() {
  uv = a_texcoord;
  gl_Position = a_position;
}
// STAGE: tesc
#version 320 es
precision highp float;
precision highp int;
layout(vertices = 4) out;
in vec2 uv[];
out vec2 cornerUv[];
patch out float shade;
void main() {
  cornerUv[gl_InvocationID] = uv[gl_InvocationID];
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position * vec4(0.713, 0.771, 1, 1);
  barrier();
  if (gl_InvocationID == 0) {
    shade = cornerUv[1].x * 0.25 + float(gl_PrimitiveID + gl_PatchVerticesIn) / 8.0;
    gl_TessLevelOuter = float[4](2.0, 3.5, 4.0, 5.0);
    gl_TessLevelInner = float[2](3.0, 4.5);
  }
}
// STAGE: tese
#version 320 es
precision highp float;
precision highp int;
layout(quads, fractional_odd_spacing, cw) in;
in vec2 cornerUv[];
patch in float shade;
out vec4 tint;
void main() {
  vec2 w = gl_TessCoord.xy;
  tint = vec4(w * w, shade, 1);
  gl_Position = mix(mix(gl_in[0].gl_Position, gl_in[1].gl_Position, w.x),
                    mix(gl_in[2].gl_Position, gl_in[3].gl_Position, w.x), w.y);
  gl_Position.y += 0.19 * sin(5.0 * w.x);
}
// STAGE: frag
#version 320 es
precision highp float;
precision highp int;
in vec4 tint;
out vec4 color;
void main() { color = gl_FrontFacing ? tint : tint.bgra; }
