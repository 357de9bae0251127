#include "core/render/orientation.h"

#include <gtest/gtest.h>

#include "drawing.h"

namespace refract::test {
namespace {

constexpr int kWidth = 96;
constexpr int kHeight = 64;

// Pixel centres never lie exactly on its edges, where they could change sides as the surface turns.
std::shared_ptr<const Mesh> offCentreTriangle() {
  auto mesh = std::make_shared<Mesh>();
  mesh->vertices = {{.position = {-0.913F, -0.707F, 0, 1}, .texCoord = {0, 0, 0, 1}, .color = {1, 0, 0, 1}},
                    {.position = {0.631F, -0.219F, 0, 1}, .texCoord = {1, 0, 0, 1}, .color = {0, 1, 0, 1}},
                    {.position = {-0.423F, 0.877F, 0, 1}, .texCoord = {0, 1, 0, 1}, .color = {0, 0, 1, 1}}};
  mesh->indices = {0, 1, 2};
  return mesh;
}

struct PassScene {
  std::string pass;
  Shaders shaders;
  std::shared_ptr<const Mesh> mesh;
};

void PrintTo(const PassScene& scene, std::ostream* out) { *out << scene.pass; }

std::vector<PassScene> passScenes() {
  const std::string head = "#version 320 es\nprecision highp float;\nout vec4 color;\n";
  return {
      {"correct-frag-coord",
       {fragment(
           head +
           "uniform sampler2D picture;\nvoid main() { color = texture(picture, gl_FragCoord.xy / vec2(96, 64)); }")},
       builtinMesh("quad")},
      {"correct-point-coord",
       {vertex("attribute vec4 a_position;\nvoid main() { gl_Position = a_position; gl_PointSize = 8.0; }"),
        fragment("precision highp float;\nvoid main() { gl_FragColor = vec4(gl_PointCoord, 0, 1); }")},
       builtinMesh("points")},
      {"rewrite-derivatives",
       {fragment(head + "in vec2 uv;\nvoid main() {\n  float f = uv.x * uv.x * 20.0 + uv.y * 10.0;\n"
                        "  color = vec4(0.5 + dFdx(f), 0.5 + dFdy(f), dFdy(uv.y) * 32.0, 1);\n}")},
       builtinMesh("quad")},
      {"transform-position",
       {fragment(head + "in vec2 uv;\nin vec4 v_color;\nuniform sampler2D picture;\n"
                        "void main() { color = mix(texture(picture, uv), v_color, gl_FrontFacing ? 0.3 : 1.0); }")},
       offCentreTriangle()},
      {"rewrite-interpolate-at-offset",
       {fragment(head +
                 "in vec2 uv;\nvoid main() {\n"
                 "  color = vec4(fract(interpolateAtOffset(uv, vec2(0.375, -0.125)) * vec2(96, 64)), 0, 1);\n}")},
       builtinMesh("quad")},
  };
}

class OrientationPass : public testing::TestWithParam<PassScene> {
protected:
  // How many of the eight orientations give the native driver's picture.
  static std::size_t countRight(const Options& options) {
    const Translated translation = translated(GetParam().shaders, options);
    Scene scene = sceneOfSize(kWidth, kHeight);
    scene.mesh = GetParam().mesh;
    const Picture native = drawn(translation, scene, Route::Native).upright;
    return std::ranges::count_if(kAllOrientations, [&](Orientation orientation) {
      scene.orientation = orientation;
      const std::string name = fmt::format("{} at {}", GetParam().pass, describe(orientation));
      return mismatch(drawn(translation, scene).upright, native, {.tolerance = 8, .share = 0.999}, name).empty();
    });
  }
};

TEST_P(OrientationPass, MakesEveryOrientationRight) { EXPECT_EQ(countRight({}), kAllOrientations.size()); }

TEST_P(OrientationPass, DoesSoWithTheSwapAsASpecialisationConstant) {
  Options options;
  options.target.swapBySpecialization = true;
  EXPECT_EQ(countRight(options), kAllOrientations.size());
}

TEST_P(OrientationPass, IsMissedInEveryOrientationButOne) {
  Options options;
  options.disabledPasses = {GetParam().pass};
  EXPECT_EQ(countRight(options), 1);
}

INSTANTIATE_TEST_SUITE_P(Scenes, OrientationPass, testing::ValuesIn(passScenes()));

// Each pixel holds its own window coordinates, so the surface shows where it went.
TEST(Surface, ReallyLiesTurnedInMemory) {
  const Translated translation = translated(
      {fragment("precision highp float;\nvarying vec2 uv;\n"
                "void main() { gl_FragColor = vec4(floor(uv * vec2(96, 64)), floor(gl_FragCoord.xy)) / 255.0; }")});
  constexpr int kRight = kWidth - 1;
  constexpr int kTop = kHeight - 1;
  using Place = std::array<int, 2> (*)(int column, int row);
  const std::array<Place, 8> windowPlaces{[](int c, int r) { return std::array{c, kTop - r}; },
                                          [](int c, int r) { return std::array{r, c}; },
                                          [](int c, int r) { return std::array{kRight - c, r}; },
                                          [](int c, int r) { return std::array{kRight - r, kTop - c}; },
                                          [](int c, int r) { return std::array{c, r}; },
                                          [](int c, int r) { return std::array{kRight - r, c}; },
                                          [](int c, int r) { return std::array{kRight - c, kTop - r}; },
                                          [](int c, int r) { return std::array{r, kTop - c}; }};
  const auto holding = [](int x, int y) {
    const auto red = static_cast<std::uint8_t>(x);
    const auto green = static_cast<std::uint8_t>(y);
    return Pixel{red, green, red, green};
  };

  Scene scene = sceneOfSize(kWidth, kHeight);
  for (std::size_t i = 0; i < kAllOrientations.size(); ++i) {
    scene.orientation = kAllOrientations[i];
    SCOPED_TRACE(describe(scene.orientation));
    const Frame frame = drawn(translation, scene);
    Picture expected(i % 2 == 1 ? Size{kHeight, kWidth} : scene.size);
    for (int row = 0; row < expected.size.height; ++row)
      for (int column = 0; column < expected.size.width; ++column)
        expected.at(column, row) = std::apply(holding, windowPlaces[i](column, row));
    EXPECT_EQ(mismatch(frame.surface, expected, {0, 1}), "");
    EXPECT_EQ(mismatch(frame.upright, painted(scene.size, holding), {0, 1}), "");
  }
}

// The device's sample pattern turns with the surface, so the check is that a sample is where it is said to be.
TEST(Surface, ReportsSamplePositionsInTheWindowsAxes) {
  const Shaders shaders{
      fragment("#version 320 es\nprecision highp float;\nsample in vec2 uv;\nout vec4 color;\n"
               "void main() { color = vec4(abs(fract(uv * vec2(96, 64)) - gl_SamplePosition) * 4.0, 0, 1); }")};
  Scene scene = sceneOfSize(kWidth, kHeight);
  scene.samples = 4;
  const Picture black = painted(scene.size, [](int, int) { return Pixel{0, 0, 0, 255}; });
  const auto countRight = [&](const Options& options) {
    const Translated translation = translated(shaders, options);
    return std::ranges::count_if(kAllOrientations, [&](Orientation orientation) {
      scene.orientation = orientation;
      return picturesMatch(drawn(translation, scene).upright, black, kEveryPixel);
    });
  };
  EXPECT_EQ(countRight({}), 8);
  Options without;
  without.disabledPasses = {"correct-sample-position"};
  EXPECT_EQ(countRight(without), 1);
}

}  // namespace
}  // namespace refract::test
