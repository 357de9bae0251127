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
  std::shared_ptr<const Translation> translation;  // from which `program` was made
  std::shared_ptr<const DriverProgram> program;

  Frame draw(const Scene& scene, const std::stop_token& stop) {
    Frame frame;
    try {
      if (!process || process->hasEnded()) process.emplace(options);
      frame = process->draw(program, scene, stop);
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
  if (auto problem = whatIsWrongWith(scene)) return failed({FailureKind::Unsupported, *std::move(problem)});
  if (translation != state_->translation || route != state_->program->route) {
    auto made = makeDriverProgram(*translation, route);
    if (auto* failure = std::get_if<Failure>(&made)) return failed(std::move(*failure));
    state_->program = std::make_shared<const DriverProgram>(std::get<DriverProgram>(std::move(made)));
    state_->translation = translation;
  }

  if (auto problem = whyItCannotBlend(*state_->program, scene))
    return failed({FailureKind::Unsupported, *std::move(problem)});

  Frame frame = state_->draw(scene, stop);
  if (frame.failure) return frame;
  const bool oriented = route == Route::Vulkan && !translation->shaderFor(Stage::Compute);
  const Orientation orientation = oriented ? scene.orientation : kBottomRowFirst;
  frame.upright = uprightOf(frame.surface, orientation);
  for (Picture& layer : frame.otherLayers) layer = uprightOf(layer, orientation);
  for (std::string& warning : unusedInputs(scene, state_->program->reflection))
    frame.warnings.push_back(std::move(warning));
  return frame;
}

}  // namespace refract
