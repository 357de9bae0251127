// Several passes, feedback, and the settings of samplers and faces.

#include <gmock/gmock.h>

#include <cmath>

#include "core/render/orientation.h"
#include "drawing.h"

namespace refract::test {
namespace {

constexpr std::array kEveryRoute{Route::Native, Route::Vulkan, Route::Essl, Route::Hlsl};

Frame playedTo(int last, const Translated& translation, Scene scene, Route route = Route::Vulkan) {
  Frame frame;
  for (scene.frame = 0; scene.frame <= last; ++scene.frame) frame = drawn(translation, scene, route);
  return frame;
}

// Each frame moves the last picture one pixel right and up, and writes its own number along the edges.
Translated drifting() {
  return translated({fragment(R"(precision highp float;
    uniform sampler2D backbuffer;
    uniform vec2 resolution;
    uniform int frame;
    void main() {
      vec2 at = floor(gl_FragCoord.xy);
      vec4 last = texture2D(backbuffer, (gl_FragCoord.xy - 1.0) / resolution);
      gl_FragColor = min(at.x, at.y) < 1.0 ? vec4(frame + 1, at, 255) / 255.0 : last;
    })")});
}

Picture driftedTo(int last, Size size) {
  return painted(size, [&](int x, int y) {
    const int age = std::min(x, y);
    if (age > last) return Pixel{};
    return Pixel{static_cast<std::uint8_t>(last + 1 - age), static_cast<std::uint8_t>(x - age),
                 static_cast<std::uint8_t>(y - age), 255};
  });
}

TEST(Feedback, TheSixtiethFrameIsTheSameInEveryOrientationAndOnEveryRoute) {
  const Translated translation = drifting();
  Scene scene = sceneOfSize(70, 64);
  const Picture expected = driftedTo(59, scene.size);
  for (const Route route : {Route::Native, Route::Essl, Route::Hlsl})
    EXPECT_EQ(mismatch(playedTo(59, translation, scene, route).upright, expected, {0, 1}), "") << nameOf(route);
  for (const Orientation orientation : kAllOrientations) {
    scene.orientation = orientation;
    EXPECT_EQ(mismatch(playedTo(59, translation, scene).upright, expected, {0, 1}), "") << describe(orientation);
  }
}

TEST(Feedback, AdvancesOnlyWithTheFrameNumber) {
  const Translated translation = drifting();
  Scene scene = sceneOfSize(9, 7);
  EXPECT_TRUE(playedTo(3, translation, scene).carriesOver);
  scene.frame = 3;
  scene.orientation.rotation = Rotation::By90;
  EXPECT_EQ(drawn(translation, scene).upright, driftedTo(3, scene.size)) << "drawn again, as when paused";
  scene.frame = 4;
  EXPECT_EQ(drawn(drifting(), scene).upright, driftedTo(4, scene.size)) << "after an edit";
  scene.frame = 0;
  EXPECT_EQ(drawn(translation, scene).upright, driftedTo(0, scene.size)) << "rewound";
}

TEST(Buffers, HoldFloatsAndAreDrawnInOrder) {
  const Translated translation = translated({fragment(R"(precision highp float;
    uniform highp sampler2D u_buffer0, u_buffer1, u_doubleBuffer0;
    uniform vec2 u_resolution, u_buffer1Resolution;
    void main() {
      vec2 st = gl_FragCoord.xy / u_resolution;
    #if defined(BUFFER_0)
      gl_FragColor = texture2D(u_buffer1, st) + vec4(-100.25, 0, 0, 0);
    #elif defined(BUFFER_1)
      gl_FragColor = texture2D(u_buffer0, st) + vec4(110.25, floor(gl_FragCoord.y), 0, 0);
    #elif defined(DOUBLE_BUFFER_0)
      gl_FragColor = texture2D(u_doubleBuffer0, st) + 0.001;
    #else
      gl_FragColor = vec4(texture2D(u_buffer1, st).xy, texture2D(u_doubleBuffer0, st).w * 1000.0, u_buffer1Resolution.x) / 255.0;
    #endif
    })")});
  const Scene scene = sceneOfSize(4, 8);
  const Picture expected =
      painted(scene.size, [](int, int y) { return Pixel{50, static_cast<std::uint8_t>(5 * y), 5, 4}; });
  for (const Route route : kEveryRoute)
    EXPECT_EQ(mismatch(playedTo(4, translation, scene, route).upright, expected, {0, 1}), "") << nameOf(route);
}

TEST(Buffers, AnErrorNamesItsPass) {
  const Translated translation =
      translated({fragment("uniform sampler2D u_buffer2;\nvoid main() {\n#ifdef BUFFER_2\n  oops;\n#endif\n  "
                           "gl_FragColor = texture2D(u_buffer2, vec2(0));\n}")});
  EXPECT_THAT(sharedRenderer().render(translation, {}).failure.value().message, testing::StartsWith("BUFFER_2: "));
}

TEST(Sampling, FiltersAndWrapsAsAsked) {
  const Translated translation = translated({fragment(
      "uniform sampler2D t;\nvoid main() { gl_FragColor = texture2D(t, vec2(gl_FragCoord.x / 4.0, 0.5)); }")});
  Scene scene = sceneOfSize(8, 1);
  scene.textures["t"] = std::make_shared<Picture>(
      painted({2, 1}, [](int x, int) { return Pixel{static_cast<std::uint8_t>(200 * x), 0, 0, 0}; }));
  const std::vector<std::pair<Sampling, std::array<std::uint8_t, 8>>> rows{
      {{Filter::Nearest, Wrap::Repeat}, {0, 0, 200, 200, 0, 0, 200, 200}},
      {{Filter::Nearest, Wrap::Mirror}, {0, 0, 200, 200, 200, 200, 0, 0}},
      {{Filter::Linear, Wrap::Clamp}, {0, 50, 150, 200, 200, 200, 200, 200}},
      {{Filter::Mipmap, Wrap::Repeat}, {50, 50, 150, 150, 50, 50, 150, 150}}};
  for (const auto& row : rows) {
    scene.sampling["t"] = row.first;
    const Picture expected = painted(scene.size, [&](int x, int) { return Pixel{row.second[x], 0, 0, 0}; });
    for (const Route route : kEveryRoute)
      EXPECT_EQ(mismatch(drawn(translation, scene, route).upright, expected, kEveryPixel), "") << nameOf(route);
  }
}

TEST(Culling, ALitTexturedBodyMatchesTheNativeDriverInEveryOrientation) {
  const Translated translation = translated({fragment(R"(precision highp float;
    uniform sampler2D picture;
    varying vec2 uv;
    varying vec3 normal;
    void main() { gl_FragColor = vec4(texture2D(picture, uv).rgb * (0.6 + 0.4 * normal.z), 1); })")});
  Scene scene = sceneOfSize(96, 64);
  scene.mesh = builtinMesh("cube");
  const Picture whole = drawn(translation, scene, Route::Native).upright;
  for (const Culling culling : {Culling::Back, Culling::Front}) {
    scene.culling = culling;
    const Picture native = drawn(translation, scene, Route::Native).upright;
    EXPECT_EQ(picturesMatch(native, whole), culling == Culling::Back);
    EXPECT_EQ(mismatch(drawn(translation, scene, Route::Hlsl).upright, native), "");
    for (const Orientation orientation : kAllOrientations) {
      scene.orientation = orientation;
      EXPECT_EQ(mismatch(drawn(translation, scene).upright, native), "") << describe(orientation);
    }
  }
}

}  // namespace
}  // namespace refract::test
