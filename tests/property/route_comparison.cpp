#include "route_comparison.h"

#include "core/render/missing_stages.h"
#include "core/translate/diagnostic_printer.h"

namespace refract::test {

std::vector<std::string> chooseWorkarounds(Choices& choices) {
  std::vector<std::string> names;
  const std::size_t rarity = 1 + choices.below(4);
  for (const Pass* pass : allPasses()) {
    const bool optional = pass->role == PassRole::Workaround || pass->role == PassRole::Safety;
    if (optional && pass->keepsPicture && choices.below(rarity + 1) != 0) names.emplace_back(pass->name);
  }
  return names;
}

std::string differenceOf(Renderer& renderer, const std::string& shader, const std::vector<std::string>& workarounds,
                         std::span<const Route> routes) {
  Options options;
  for (const Route route : routes) options.targets |= *targetOf(route);
  options.enabledPasses = workarounds;
  options.warnings = WarningMode::Ignore;
  options.verify = true;
  const auto translation = translateWholeProgram({{"generated.frag", shader}}, options).translation;
  if (translation->hasErrors()) return printDiagnostics(translation->diagnostics, translation->sources);

  Scene scene;
  scene.size = {8, 8};
  const Frame native = renderer.render(translation, scene, Route::Native);
  if (native.failure) return "native: " + native.failure->message;
  std::string difference;
  for (const Route route : routes) {
    const Frame frame = renderer.render(translation, scene, route);
    if (frame.failure || frame.upright != native.upright)
      difference += fmt::format("{}: {}\n", nameOf(route), frame.failure ? frame.failure->message : "other pixels");
  }
  return difference;
}

}  // namespace refract::test
