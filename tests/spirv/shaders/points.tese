#version 320 es
// has: Quads
// has: SpacingFractionalOdd
// has: VertexOrderCw
// has: PointMode
// has: BuiltIn PointSize
layout(quads, fractional_odd_spacing, cw, point_mode) in;
patch in vec4 centre;
void main() { gl_Position = mix(gl_in[0].gl_Position, centre, gl_TessCoord.x * gl_TessLevelOuter[1]); }
