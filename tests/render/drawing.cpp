#include "drawing.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <set>

#include "core/render/missing_stages.h"

namespace refract::test {

RendererOptions rendererOptions() {
  RendererOptions options;
  options.driverProgram = REFRACT_DRIVER;
  options.validate = true;
  options.timeout = std::chrono::minutes(2);
  return options;
}

Renderer& sharedRenderer() {
  static Renderer renderer(rendererOptions());
  return renderer;
}

Options pictureKeepingWorkarounds() {
  Options options;
  for (const Pass* pass : allPasses())
    if (pass->role == PassRole::Workaround && pass->keepsPicture) options.enabledPasses.emplace_back(pass->name);
  return options;
}

Translated translated(Shaders shaders, Options options) {
  if (options.targets.empty()) options.targets = kAllTargets;
  options.verify = true;
  return translateWholeProgram(std::move(shaders), options).translation;
}

Scene sceneOfSize(int width, int height) {
  Scene scene;
  scene.size = {width, height};
  return scene;
}

Frame drawn(const Translated& translation, const Scene& scene, Route route) {
  Frame frame = sharedRenderer().render(translation, scene, route);
  if (frame.failure) throw std::runtime_error(fmt::format("{}: {}", nameOf(route), frame.failure->message));
  return frame;
}

Picture painted(Size size, const std::function<Pixel(int, int)>& pixelAt) {
  Picture picture(size);
  for (int y = 0; y < size.height; ++y)
    for (int x = 0; x < size.width; ++x) picture.at(x, size.height - 1 - y) = pixelAt(x, y);
  return picture;
}

std::size_t countColors(const Picture& picture) {
  return std::set(picture.pixels.begin(), picture.pixels.end()).size();
}

std::string describe(const Pixel& pixel) {
  return fmt::format("({}, {}, {}, {})", pixel[0], pixel[1], pixel[2], pixel[3]);
}

std::string describe(Orientation orientation) {
  return fmt::format("{} degrees, y-flip {}", degreesOf(orientation.rotation), orientation.flipY ? "on" : "off");
}

std::string mismatch(const Picture& actual, const Picture& expected, MatchRule rule, const std::string& name) {
  if (actual.size != expected.size || actual.pixels.empty()) return "the sizes differ, or there is no picture";
  const double share = matchingShare(actual, expected, rule.tolerance);
  if (share >= rule.share) return "";
  if (const char* folder = std::getenv("REFRACT_PICTURES")) {
    std::string file = name;
    std::ranges::replace(file, '/', '_');
    std::ofstream(fmt::format("{}/{}.png", folder, file)) << encodePng(actual);
    std::ofstream(fmt::format("{}/{}.expected.png", folder, file)) << encodePng(expected);
  }
  const auto [ours, theirs] =
      std::ranges::mismatch(actual.pixels, expected.pixels, [&](const Pixel& one, const Pixel& other) {
        return std::ranges::equal(one, other, [&](int a, int b) { return std::abs(a - b) <= rule.tolerance; });
      });
  const auto index = static_cast<int>(ours - actual.pixels.begin());
  return fmt::format("{:.1f}% of the pixels match; the one at ({}, {}) is {} and not {}", share * 100,
                     index % actual.size.width, actual.size.height - 1 - index / actual.size.width, describe(*ours),
                     describe(*theirs));
}

}  // namespace refract::test
