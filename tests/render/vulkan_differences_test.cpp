// Where Vulkan lacks something of OpenGL's or does it otherwise, drawn against values worked out here.

#include <gtest/gtest.h>

#include "core/render/orientation.h"
#include "drawing.h"

namespace refract::test {
namespace {

Picture filledWith(Size size, Pixel color) {
  return painted(size, [&](int, int) { return color; });
}

// The expected bytes are those that ITU-R BT.601 and BT.709 give for pure red.
TEST(VulkanDifference, ConvertsToAndFromYuv) {
  const Translated translation = translated({fragment(R"(#version 300 es
    #extension GL_EXT_YUV_target : require
    precision highp float;
    out vec4 color;
    void main() {
      yuvCscStandardEXT standard = itu_601;
      if (gl_FragCoord.x > 1.0) standard = itu_601_full_range;
      if (gl_FragCoord.x > 2.0) standard = itu_709;
      color = vec4(rgb_2_yuv(vec3(1, 0, 0), standard), 1);
      if (gl_FragCoord.y > 1.0) color.rgb = yuv_2_rgb(rgb_2_yuv(vec3(0.2, 0.4, 0.8), standard), standard);
    })")});
  const Scene scene = sceneOfSize(3, 2);
  const std::array<Pixel, 3> reds{{{81, 90, 240, 255}, {76, 85, 255, 255}, {63, 102, 240, 255}}};
  const Picture expected =
      painted(scene.size, [&](int x, int y) { return y == 0 ? reds[x] : Pixel{51, 102, 204, 255}; });
  EXPECT_EQ(mismatch(drawn(translation, scene).upright, expected, {0, 1}), "");
}

// Of 15 levels, 0.35 is 5.25: one pixel in four takes level 6, and it is the same one however the surface lies.
TEST(VulkanDifference, DithersToTheLevelsOfTheAttachment) {
  Options options;
  options.enabledPasses = {"emulate-dithering"};
  const Translated translation = translated({fragment("void main() { gl_FragColor = vec4(0.35, 0, 1, 1); }")}, options);
  Scene scene = sceneOfSize(6, 4);
  EXPECT_EQ(drawn(translation, scene).upright, filledWith(scene.size, {89, 0, 255, 255}));

  scene.uniforms["refract_dither"] = {1};
  const Picture expected = painted(scene.size, [](int x, int y) {
    return x % 2 == 0 && y % 2 == 1 ? Pixel{6 * 17, 0, 255, 255} : Pixel{5 * 17, 0, 255, 255};
  });
  for (const Orientation orientation : kAllOrientations) {
    scene.orientation = orientation;
    EXPECT_EQ(drawn(translation, scene).upright, expected) << describe(orientation);
  }
}

TEST(VulkanDifference, ClipsOnlyByEnabledPlanes) {
  const Translated translation =
      translated({vertex(R"(#version 300 es
    #extension GL_EXT_clip_cull_distance : require
    in vec4 a_position;
    void main() {
      gl_Position = a_position;
      gl_ClipDistance[0] = a_position.x;
      gl_ClipDistance[1] = a_position.y;
    })"),
                  fragment("#version 300 es\nout lowp vec4 c; void main() { c = vec4(1); }")});
  Scene scene = sceneOfSize(4, 4);
  for (const unsigned mask : {0U, 1U, 2U, 3U}) {
    scene.uniforms["refract_clipDistanceMask"] = {static_cast<double>(mask)};
    const Picture expected = painted(scene.size, [&](int x, int y) {
      return ((mask & 1U) != 0 && x < 2) || ((mask & 2U) != 0 && y < 2) ? Pixel{} : Pixel{255, 255, 255, 255};
    });
    EXPECT_EQ(drawn(translation, scene).upright, expected) << mask;
  }
}

TEST(VulkanDifference, IgnoresTheSampleMaskWithOneSample) {
  const Translated translation = translated({fragment(R"(#version 320 es
    out lowp vec4 color;
    void main() { color = vec4(1); gl_SampleMask[0] = 0; })")});
  Scene scene = sceneOfSize(2, 2);
  EXPECT_EQ(drawn(translation, scene).upright, filledWith(scene.size, {255, 255, 255, 255}));
  scene.samples = 4;
  EXPECT_EQ(drawn(translation, scene).upright, filledWith(scene.size, {}));
}

}  // namespace
}  // namespace refract::test
