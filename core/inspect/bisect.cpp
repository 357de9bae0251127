#include "core/inspect/bisect.h"

#include <algorithm>

#include "core/render/missing_stages.h"

namespace refract {
namespace {

bool isOptional(const Pass& pass) { return pass.role == PassRole::Safety || pass.role == PassRole::Workaround; }

std::shared_ptr<const Translation> translateUpTo(std::size_t count, const Subject& subject, Target target) {
  Options options = subject.options;
  options.targets = target;
  for (const Pass* later : pipelineOf(target).subspan(count)) {
    if (!isOptional(*later)) continue;
    std::erase(options.enabledPasses, later->name);
    options.disabledPasses.emplace_back(later->name);
  }
  return translateWholeProgram(subject.shaders, options).translation;
}

bool changesSomeTree(const Translation& translation, Target target, std::size_t position) {
  return std::ranges::any_of(translation.shaders, [&](const TranslatedShader& shader) {
    const std::vector<Step>& steps = shader.run(target).steps;
    return position < steps.size() && steps[position].outcome == Outcome::Changed;
  });
}

}  // namespace

Frame pictureAfter(std::size_t count, const Subject& subject, Route route, Renderer& renderer,
                   const std::stop_token& stop) {
  return renderer.render(translateUpTo(count, subject, *targetOf(route)), subject.scene, route, stop);
}

Bisection bisect(const Subject& subject, Route route, MatchRule rule, Renderer& renderer, const std::stop_token& stop) {
  Bisection result;
  const Frame plain = pictureAfter(0, subject, route, renderer, stop);
  result.failure = plain.failure;
  const Target target = *targetOf(route);
  const auto pipeline = pipelineOf(target);
  const auto whole = translateUpTo(pipeline.size(), subject, target);

  for (std::size_t i = 0; i < pipeline.size() && !result.failure && !result.culprit; ++i) {
    if (!isOptional(*pipeline[i]) || !changesSomeTree(*whole, target, i)) continue;
    const Frame frame = pictureAfter(i + 1, subject, route, renderer, stop);
    if (frame.failure && frame.failure->kind == FailureKind::Cancelled) {
      result.failure = frame.failure;
      break;
    }
    const double share = frame.failure ? 0 : matchingShare(frame, plain, rule.tolerance);
    result.trials.push_back({pipeline[i], share, frame.failure});
    if (frame.failure || share < rule.share) result.culprit = pipeline[i];
  }
  return result;
}

}  // namespace refract
