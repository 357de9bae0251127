#include <gmock/gmock.h>

#include "core/inspect/bisect.h"
#include "core/inspect/probe.h"

namespace refract::test {
namespace {

using testing::HasSubstr;

Renderer& renderer() {
  static Renderer shared({.device = {}, .validate = true, .driverProgram = REFRACT_DRIVER});
  return shared;
}

Subject subjectOf(const std::string& fragment, std::vector<std::string> passes = {}) {
  Subject subject;
  subject.shaders = {{"test.frag", fragment}};
  subject.options.enabledPasses = std::move(passes);
  subject.options.verify = true;
  subject.scene.size = {8, 4};
  return subject;
}

std::vector<std::string_view> namesOf(const Bisection& bisection) {
  std::vector<std::string_view> names(bisection.trials.size());
  std::ranges::transform(bisection.trials, names.begin(), [](const auto& trial) { return trial.pass->name; });
  return names;
}

std::string squaring(std::string_view factor) {
  return fmt::format(R"(#version 300 es
    precision mediump float;
    out vec4 color;
    void main() {{
      float x;
      do x = (gl_FragCoord.x + 8.0) * {0}; while (x < 0.0);
      color = vec4(x * x / x / (16.0 * {0}));
    }})",
                     factor);
}

const std::vector<std::string> kSuspects{"init-locals", "rewrite-do-while", "emulate-precision", "wrap-switch-in-if"};

TEST(Bisect, NamesEmulatePrecisionWhenMediumpOverflows) {
  for (const Route route : {Route::Vulkan, Route::Hlsl}) {
    const Bisection found = bisect(subjectOf(squaring("100.0"), kSuspects), route, {}, renderer());
    ASSERT_FALSE(found.failure) << found.failure->message;
    ASSERT_NE(found.culprit, nullptr);
    EXPECT_EQ(found.culprit->name, "emulate-precision");
    EXPECT_EQ(found.trials.back().pass, found.culprit);
  }
}

TEST(Bisect, ClearsEachPassThatChangedACleanShader) {
  const Bisection found = bisect(subjectOf(squaring("1.0"), kSuspects), Route::Vulkan, {}, renderer());
  EXPECT_FALSE(found.failure);
  EXPECT_EQ(found.culprit, nullptr);
  EXPECT_THAT(namesOf(found), testing::UnorderedElementsAre("init-locals", "rewrite-do-while", "emulate-precision"));
}

TEST(Bisect, StartsWithoutTheSafetyPassesOfWebGl) {
  Subject subject = subjectOf("void main() { mediump float x; x = 1.0; gl_FragColor = vec4(x); }");
  subject.options.front.spec = Spec::WebGl;
  EXPECT_THAT(namesOf(bisect(subject, Route::Vulkan, {}, renderer())), testing::Contains("init-locals"));
}

TEST(Bisect, SaysWhyThereIsNoPicture) {
  const Bisection found = bisect(subjectOf("void main() { nothing; }"), Route::Vulkan, {}, renderer());
  ASSERT_TRUE(found.failure);
  EXPECT_EQ(found.failure->kind, FailureKind::Shader);
}

constexpr const char* kLooping = R"(precision highp float;
#define TWICE(v) (2.0 * v)
float square(float v) { return v * v; }
void main() {
  vec2 pixel = floor(gl_FragCoord.xy);
  float sum = 0.0;
  for (int i = 0; i < int(pixel.x); ++i) sum += square(float(i) + 0.5);
  /* é */ if (pixel.y > 2.0) return;
  gl_FragColor = vec4(TWICE(sum), 1.0 / pixel.y, 0.0, 1.0);
}
)";

Probe probed(ProbeRequest request, const Subject& subject = subjectOf(kLooping)) {
  Probe result = probe(subject, request, renderer());
  if (result.failure) throw std::runtime_error(result.failure->message);
  return result;
}

std::string valueAt(const Probe& result, int x, int y) { return result.describe(result.at(x, y)); }

TEST(Probe, ReadsADeclaredVariableInEveryOrientation) {
  Subject subject = subjectOf(kLooping);
  for (const Rotation rotation : {Rotation::By0, Rotation::By90}) {
    subject.scene.orientation.rotation = rotation;
    const Probe result = probed({{5, 8}}, subject);
    EXPECT_EQ(result.text, "pixel = floor(gl_FragCoord.xy)");
    EXPECT_EQ(valueAt(result, 6, 1), "vec2(6, 1)");
  }
}

TEST(Probe, ReadsInsideALoop) {
  const Probe last = probed({{7, 42}});
  EXPECT_EQ(last.text, "sum += square(float(i) + 0.5)");
  EXPECT_EQ(last.at(3, 0).evaluations, 3);
  EXPECT_EQ(valueAt(last, 3, 0), "8.75");
  EXPECT_EQ(valueAt(last, 0, 0), "no value");

  const Probe second = probed({{7, 42}, 2});
  EXPECT_EQ(valueAt(second, 7, 3), "2.5");
  EXPECT_EQ(valueAt(second, 1, 0), "no value");
  EXPECT_EQ(valueAt(probed({{7, 19}}), 5, 0), "5");
}

TEST(Probe, ReadsInsideACalledFunction) {
  const Probe result = probed({{3, 34}});
  EXPECT_EQ(result.text, "v * v");
  EXPECT_EQ(valueAt(result, 4, 2), "12.25");
}

TEST(Probe, CountsColumnsInCharactersAndTakesAMacroWhole) {
  const Probe condition = probed({{8, 23}});
  EXPECT_EQ(condition.text, "pixel.y > 2.0");
  EXPECT_EQ(valueAt(condition, 0, 3), "true");
  EXPECT_EQ(valueAt(probed({{9, 23}}), 2, 0), "5");
}

TEST(Probe, PaintsValuesInfinitiesAndGaps) {
  const Picture picture = probed({{9, 39}}).picture();
  EXPECT_EQ(picture.at(0, 3), (Pixel{0, 255, 255, 255}));
  EXPECT_EQ(picture.at(0, 1), (Pixel{128, 128, 128, 255}));
  EXPECT_EQ(picture.at(0, 0), Pixel{});
}

TEST(Probe, ReadsAnOutputOfTheAuthors) {
  const Subject subject = subjectOf(
      "#version 300 es\nlayout(location = 1) out highp ivec2 a;\nvoid main() { a = ivec2(-70000, 3);\na.y *= a.x; }");
  EXPECT_EQ(valueAt(probed({{4, 8}}, subject), 0, 0), "ivec2(-70000, 3)");
}

TEST(Probe, SaysWhenThereIsNothingToProbe) {
  for (const LineColumn at : {LineColumn{1, 3}, LineColumn{99, 1}, LineColumn{5, 99}, LineColumn{0, 0}})
    EXPECT_THAT(probe(subjectOf(kLooping), {at}, renderer()).failure.value().message, HasSubstr("no scalar or vector"));
}

}  // namespace
}  // namespace refract::test
