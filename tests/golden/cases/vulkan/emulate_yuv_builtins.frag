// RUN: --to=spirv --after=emulate-yuv-builtins
#version 300 es
#extension GL_EXT_YUV_target : require
in mediump vec3 rgb;
out mediump vec3 color;
void main() { color = rgb_2_yuv(rgb, itu_709); }
// EXPECTED
#version 300 es
#extension GL_EXT_YUV_target : require

in mediump vec3 rgb;
out mediump vec3 color;

highp vec3 rgbToYuv(highp vec3 color1, yuvCscStandardEXT standard) {
  return (standard == itu_709 ? mat4x3(0.18258588, -0.10064373, 0.4392157, 0.6142306, -0.33857197, -0.39894217, 0.06200706, 0.4392157, -0.040273525, 0.0627451, 0.5019608, 0.5019608) : standard == itu_601_full_range ? mat4x3(0.299, -0.16873589, 0.5, 0.587, -0.3312641, -0.41868758, 0.114, 0.5, -0.08131241, 0.0, 0.5019608, 0.5019608) : mat4x3(0.25678822, -0.1482229, 0.4392157, 0.5041294, -0.2909928, -0.3677883, 0.09790588, 0.4392157, -0.071427375, 0.0627451, 0.5019608, 0.5019608)) * vec4(color1, 1.0);
}

void main() {
  color = rgbToYuv(rgb, itu_709);
}
