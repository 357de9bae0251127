// RUN: --to=spirv --after=replace-depth-range
void main() { gl_Position = vec4(gl_DepthRange.far, (gl_PointSize = 2.0, gl_DepthRange).diff, 0.0, 1.0); }
// EXPECTED
uniform vec3 refract_depthRange;

struct gl_DepthRangeParameters {
  float near;
  float far;
  float diff;
};

void main() {
  gl_Position = vec4(refract_depthRange.y, (gl_PointSize = 2.0, gl_DepthRangeParameters(refract_depthRange.x, refract_depthRange.y, refract_depthRange.z)).diff, 0.0, 1.0);
}
