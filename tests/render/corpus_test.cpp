// The corpus in pictures. REFRACT_FULL=1 draws every case of `run` in every way, and REFRACT_CASE=text picks cases.

#include "tests/support/corpus.h"

#include <gtest/gtest.h>

#include <cstdlib>

#include "core/render/orientation.h"
#include "drawing.h"

namespace refract::test {
namespace {

constexpr std::size_t kHalves = 2;
constexpr std::size_t kSampleStep = 11;

Translated translatedFor(const CorpusCase& one, Route route, bool withWorkarounds = false) {
  Options options = withWorkarounds ? pictureKeepingWorkarounds() : Options{};
  options.front.spec = one.spec;
  options.targets = targetOf(route).value_or(Target::Essl);

  return translated(one.shaders, options);
}

bool isBeyondModel3(const Frame& frame, Route route) {
  return route == Route::Hlsl3 && frame.failure && frame.failure->message.starts_with("the HLSL 3.0 output");
}

// The parameter says which half of the cases a test takes.
class RunCorpus : public testing::TestWithParam<std::size_t> {
protected:
  struct Way {
    Route route = Route::Vulkan;
    Orientation orientation{};
    bool withWorkarounds = false;
    bool sampled = true;
  };

  static void check(const std::string& exceptionList, Way way) {
    const bool whole = !way.sampled || std::getenv("REFRACT_FULL") || std::getenv("REFRACT_CASE");
    const std::size_t step = whole ? 1 : kSampleStep;
    const Exceptions exceptions(exceptionList);
    static const std::vector<CorpusCase> kCases = loadCorpus("run");
    for (std::size_t i = GetParam() * step; i < kCases.size(); i += kHalves * step)
      exceptions.record(kCases[i].id, problemOf(kCases[i], way));
  }

  static std::string problemOf(const CorpusCase& one, Way way) {
    const Translated translation = translatedFor(one, way.route, way.withWorkarounds);
    Scene scene = sceneOfSize(16, 16);
    scene.orientation = way.orientation;
    Picture expected(scene.size);
    for (Pixel& pixel : expected.pixels) std::ranges::copy(*one.color, pixel.begin());
    for (std::size_t draw = 0; draw < one.draws.size(); ++draw) {
      scene.uniforms = one.draws[draw];
      const Frame frame = sharedRenderer().render(translation, scene, way.route);
      if (isBeyondModel3(frame, way.route)) return "";
      const std::string problem =
          frame.failure ? frame.failure->message : mismatch(frame.upright, expected, kEveryPixel, one.id);
      if (!problem.empty()) return fmt::format("draw {}: {}", draw, problem);
    }
    return "";
  }
};

TEST_P(RunCorpus, Vulkan) {
  REFRACT_NEEDS_CORPUS();
  check("run-vulkan", {.sampled = false});
}

TEST_P(RunCorpus, TurnedVulkan) {
  REFRACT_NEEDS_CORPUS();
  check("run-vulkan", {.orientation = {Rotation::By90, false}});
}

TEST_P(RunCorpus, WorkaroundsOnVulkan) {
  REFRACT_NEEDS_CORPUS();
  check("run-vulkan", {.withWorkarounds = true});
}

TEST_P(RunCorpus, Essl) {
  REFRACT_NEEDS_CORPUS();
  check("run-essl", {.route = Route::Essl});
}

TEST_P(RunCorpus, Hlsl) {
  REFRACT_NEEDS_CORPUS();
  check("run-hlsl", {.route = Route::Hlsl});
}

TEST_P(RunCorpus, Hlsl3) {
  REFRACT_NEEDS_CORPUS();
  check("run-hlsl3", {.route = Route::Hlsl3});
}

INSTANTIATE_TEST_SUITE_P(Half, RunCorpus, testing::Range(std::size_t{0}, kHalves));

class RealCorpus : public testing::TestWithParam<std::size_t> {
protected:
  static void check(Route route) {
    const Exceptions exceptions(fmt::format("real-{}", nameOf(route)));
    std::size_t drawable = 0;
    for (const CorpusCase& one : loadCorpus("real"))
      if (!one.draws.empty() && drawable++ % kHalves == GetParam()) exceptions.record(one.id, problemOf(one, route));
  }

  static std::string problemOf(const CorpusCase& one, Route route) {
    Scene scene = sceneOfSize(128, 128);
    scene.uniforms = one.draws.front();
    const Translated translation = translatedFor(one, route);
    if (route == Route::Hlsl3 && isBeyondModel3(sharedRenderer().render(translation, scene, route), route)) return "";
    if (one.chaotic) {
      const Frame frame = sharedRenderer().render(translation, scene, route);
      return frame.failure ? frame.failure->message : countColors(frame.upright) > 1 ? "" : "the picture is blank";
    }
    static std::map<std::string, Frame> natives;
    if (!natives.contains(one.id)) natives[one.id] = sharedRenderer().render(translation, scene, Route::Native);
    const Frame& native = natives[one.id];
    if (native.failure) return "native: " + native.failure->message;

    for (const Orientation orientation :
         std::span(kAllOrientations).first(route == Route::Vulkan ? kAllOrientations.size() : 1)) {
      scene.orientation = orientation;
      const Frame frame = sharedRenderer().render(translation, scene, route);
      const std::string problem =
          frame.failure ? frame.failure->message : mismatch(frame.upright, native.upright, {}, one.id);
      if (!problem.empty())
        return route == Route::Vulkan ? fmt::format("{}: {}", describe(orientation), problem) : problem;
    }
    return "";
  }
};

TEST_P(RealCorpus, Vulkan) {
  REFRACT_NEEDS_CORPUS();
  check(Route::Vulkan);
}

TEST_P(RealCorpus, Essl) {
  REFRACT_NEEDS_CORPUS();
  check(Route::Essl);
}

TEST_P(RealCorpus, Hlsl) {
  REFRACT_NEEDS_CORPUS();
  check(Route::Hlsl);
}

TEST_P(RealCorpus, Hlsl3) {
  REFRACT_NEEDS_CORPUS();
  check(Route::Hlsl3);
}

INSTANTIATE_TEST_SUITE_P(Half, RealCorpus, testing::Range(std::size_t{0}, kHalves));

}  // namespace
}  // namespace refract::test
