#include "core/render/renderer.h"

#include <system_error>

#include "core/render/driver_process.h"
#include "core/render/orientation.h"
#include "core/render/scene_checks.h"

namespace refract {
namespace {

Frame failed(Failure failure) {
  Frame frame;
  frame.failure = std::move(failure);
  return frame;
}

std::optional<std::string> whyItCannotBlend(const DriverProgram& program, const Scene& scene) {
  if (!scene.blendEquation) return std::nullopt;
  const ReflectedStage* fragment = program.find(Stage::Fragment);
  if (!fragment || !fragment->layout.blendEquations.has(*scene.blendEquation))
    return fmt::format("to blend so, the fragment shader needs 'layout({}) out;'", nameOf(*scene.blendEquation));
  if (program.route == Route::Hlsl || program.route == Route::Hlsl3) return "Direct3D has no advanced blend equations";
  return std::nullopt;
}

bool endsTheProcess(const Failure& failure) {
  using enum FailureKind;
  // A fresh process also looks for drivers afresh, and so finds one that was installed meanwhile.
  return failure.kind == Crashed || failure.kind == TimedOut || failure.kind == Cancelled || failure.kind == NoDriver;
}

}  // namespace

struct Renderer::State {
  RendererOptions options;
  std::optional<DriverProcess> process;
  std::shared_ptr<const Translation> lone;  // whose passes are `ofLone`
  RenderPasses ofLone;
  RenderPasses passes;  // from which `programs` were made
  std::shared_ptr<const DriverPrograms> programs;

  Frame draw(const Scene& scene, const std::stop_token& stop) {
    Frame frame;
    try {
      if (!process || process->hasEnded()) process.emplace(options);
      frame = process->draw(programs, scene, stop);
    } catch (const std::system_error& error) {
      frame = failed({FailureKind::NoDriver, fmt::format("cannot run {}: {}", driverProgramOf(options), error.what())});
    }
    if (frame.failure && endsTheProcess(*frame.failure)) process.reset();
    return frame;
  }
};

Renderer::Renderer(RendererOptions options) : state_(std::make_unique<State>()) {
  state_->options = std::move(options);
}
Renderer::~Renderer() = default;

Frame Renderer::render(const std::shared_ptr<const Translation>& translation, const Scene& scene, Route route,
                       const std::stop_token& stop) {
  if (translation != state_->lone) state_->ofLone = passesOf(translation);
  state_->lone = translation;
  return render(state_->ofLone, scene, route, stop);
}

Frame Renderer::render(const RenderPasses& passes, const Scene& scene, Route route, const std::stop_token& stop) {
  if (auto problem = whatIsWrongWith(scene)) return failed({FailureKind::Unsupported, *std::move(problem)});
  if (passes != state_->passes || route != state_->programs->front().route) {
    auto made = makeDriverPrograms(passes, route);
    if (auto* failure = std::get_if<Failure>(&made)) return failed(std::move(*failure));
    state_->programs = std::make_shared<const DriverPrograms>(std::get<DriverPrograms>(std::move(made)));
    state_->passes = passes;
  }
  const DriverPrograms& programs = *state_->programs;
  const DriverProgram& shown =
      *std::ranges::find_if(programs, [](const DriverProgram& each) { return each.wiring.buffer.empty(); });
  if (auto problem = whyItCannotBlend(shown, scene)) return failed({FailureKind::Unsupported, *std::move(problem)});

  Frame frame = state_->draw(scene, stop);
  if (frame.failure) return frame;
  const Orientation orientation =
      route == Route::Vulkan && !shown.find(Stage::Compute) ? scene.orientation : kBottomRowFirst;
  frame.upright = uprightOf(frame.surface, orientation);
  for (Picture& layer : frame.otherLayers) layer = uprightOf(layer, orientation);
  frame.warnings = unusedInputs(scene, programs);
  for (const RenderPass& pass : passes)
    for (const std::string& warning : pass.wiring.warnings)
      if (std::ranges::count(frame.warnings, warning) == 0) frame.warnings.push_back(warning);
  return frame;
}

}  // namespace refract
