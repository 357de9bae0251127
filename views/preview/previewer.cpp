#include "views/preview/previewer.h"

#include <algorithm>

#include "core/render/uniform_values.h"
#include "views/common/wording.h"

namespace refract::views {
namespace {

constexpr int kFrameMilliseconds = 16;
// After this, a frame is reported as slow and gives way to a newer shader.
constexpr int kPatienceMilliseconds = 1500;

QString whySpirvIsMissing(const Translation& translation) {
  for (const TranslatedShader& shader : translation.shaders)
    if (const PipelineRun& run = shader.run(Target::Spirv); !run.result())
      return listOf(run.diagnostics, translation.sources);
  return {};
}

}  // namespace

struct Previewer::Drawn {
  std::shared_ptr<const Frame> frame;
  bool blank = false;
};

Previewer::Previewer(RendererOptions options) : renderer_(std::move(options)) {
  scene_.size = {};
  nextFrame_.setSingleShot(true);
  nextFrame_.setTimerType(Qt::PreciseTimer);
  connect(&nextFrame_, &QTimer::timeout, this, &Previewer::draw);
  patience_.setSingleShot(true);
  connect(&patience_, &QTimer::timeout, this, [this] {
    overdue_ = true;
    if (!drawable_ || drawable_->fingerprint != inProgress_) stop_.request_stop();
    Q_EMIT changed();
  });
}

Previewer::~Previewer() { stop_.request_stop(); }

void Previewer::present(AnalysisPtr analysis) {
  newest_ = std::move(analysis);
  if (newest_->fingerprint == 0) {
    if (!ofSameProgram(newest_, drawable_)) {
      drawable_.reset();
      frame_.reset();
      failure_.reset();
      moves_ = false;
    }
  } else if (!ofSameProgram(newest_, drawable_) || newest_->fingerprint != drawable_->fingerprint) {
    if (!ofSameProgram(newest_, drawable_)) frame_.reset();
    drawable_ = newest_;
    if (overdue_ && drawable_->fingerprint != inProgress_) stop_.request_stop();
    adoptInputs();
  }
  Q_EMIT changed();
}

void Previewer::setInputs(Inputs inputs) {
  inputs_ = std::move(inputs);
  if (drawable_) adoptInputs();
}

void Previewer::adoptInputs() {
  Scene chosen = sceneFor(*drawable_, inputs_);
  scene_.uniforms = std::move(chosen.uniforms);
  scene_.textures = std::move(chosen.textures);
  scene_.mesh = std::move(chosen.mesh);

  moves_ = followsMouse_ = false;
  for (const ReflectedValue* uniform : usedUniforms(drawable_->reflection)) {
    const UsualUniform usual = usualUniform(uniform->name, uniform->type);
    moves_ = moves_ || refract::movesWithTime(uniform->name, uniform->type, scene_);
    followsMouse_ = followsMouse_ || usual == UsualUniform::Mouse || usual == UsualUniform::UnitMouse;
  }

  const auto harm = harmful_.find(drawable_->fingerprint);
  failure_ = harm == harmful_.end() ? std::nullopt : std::optional(harm->second);
  draw();
}

void Previewer::setSize(Size size) {
  if (std::exchange(scene_.size, size) != size) draw();
}

void Previewer::setOrientation(Orientation orientation) {
  scene_.orientation = orientation;
  draw();
}

void Previewer::setMouse(float x, float y) {
  scene_.mouse = {x, y};
  if (followsMouse_ && !isAnimating()) draw();
}

void Previewer::setOnScreen(bool onScreen) {
  onScreen_ = onScreen;
  draw();
}

void Previewer::setPlaying(bool playing) {
  playing_ = playing;
  nextFrame_.stop();
  clock_.invalidate();
  if (playing) draw();
}

void Previewer::rewind() {
  scene_.time = 0;
  scene_.frame = 0;
  clock_.invalidate();
  draw();
}

void Previewer::retry() {
  if (!drawable_) return;
  harmful_.erase(drawable_->fingerprint);
  adoptInputs();
  Q_EMIT changed();
}

void Previewer::draw() {
  due_ = true;
  if (worker_.busy()) return;
  if (!drawable_ || failure_ || !onScreen_ || scene_.size.area() == 0) {
    clock_.invalidate();
    return;
  }
  due_ = overdue_ = false;
  nextFrame_.stop();
  if (isAnimating() && clock_.isValid()) {
    scene_.time += static_cast<double>(clock_.nsecsElapsed()) * 1e-9;
    ++scene_.frame;
  }
  if (isAnimating())
    clock_.start();
  else
    clock_.invalidate();

  stop_ = {};
  inProgress_ = drawable_->fingerprint;
  patience_.start(kPatienceMilliseconds);
  worker_.run(
      [this, translation = drawable_->translation, scene = scene_, stop = stop_.get_token()] {
        auto frame = std::make_shared<const Frame>(renderer_.render(translation, scene, Route::Vulkan, stop));
        const bool blank = std::ranges::all_of(frame->upright.pixels, [](Pixel pixel) { return pixel[3] == 0; });
        return Drawn{std::move(frame), blank};
      },
      [this, analysis = drawable_](Drawn drawn) {
        // While typing outruns the driver, a frame of a slightly older text is still better than none.
        if (!ofSameProgram(analysis, drawable_) && !drawn.frame->failure) drawn.frame.reset();
        finish(analysis->fingerprint, std::move(drawn));
      });
}

void Previewer::finish(std::size_t fingerprint, Drawn drawn) {
  patience_.stop();
  overdue_ = false;
  if (drawn.frame && drawn.frame->failure) {
    const Failure& failure = *drawn.frame->failure;
    if (failure.kind == FailureKind::TimedOut || failure.kind == FailureKind::Crashed) harmful_[fingerprint] = failure;
    if (failure.kind != FailureKind::Cancelled && drawable_ && drawable_->fingerprint == fingerprint)
      failure_ = failure;
    clock_.invalidate();
  } else if (drawn.frame) {
    frame_ = std::move(drawn.frame);
    blank_ = drawn.blank;
    if (frame_->carriesOver && fingerprint == drawable_->fingerprint) moves_ = true;
  }

  if (due_)
    draw();
  else if (isAnimating())
    nextFrame_.start(clock_.isValid() ? std::max(0, kFrameMilliseconds - static_cast<int>(clock_.elapsed())) : 0);
  Q_EMIT changed();
}

Previewer::Status Previewer::status() const {
  if (!newest_) return {};
  const QString kept = frame_ ? ' ' + tr("This is the last good picture.") : QString();
  if (newest_->translation->hasErrors())
    return {(frame_ ? tr("The text has errors.") : tr("There is no picture until the errors in the text are fixed.")) +
                kept,
            Tone::Warning};
  if (newest_->fingerprint == 0)
    return {tr("Vulkan cannot run this shader.") + kept + '\n' + whySpirvIsMissing(*newest_->translation), Tone::Error};
  if (failure_ && harmful_.contains(drawable_->fingerprint))
    return {tr("This shader stopped the driver, and is not drawn again until you change it.") + kept + '\n' +
                toQt(failure_->message),
            Tone::Error};
  if (failure_) return {tr("The shader cannot be drawn.") + kept + '\n' + toQt(failure_->message), Tone::Error};
  const QString slow = tr("The driver is still working on this frame…");
  if (!frame_) return overdue_ ? Status{slow, Tone::Warning} : Status{tr("Drawing the first frame…"), Tone::Plain};

  QStringList remarks;
  if (overdue_) remarks += slow;
  if (blank_ && drawable_->givenStages.has(Stage::Compute))
    remarks += tr("The picture of a compute shader is its first image, and this one leaves none to see.");
  else if (blank_)
    remarks +=
        tr("Every pixel is transparent: the shaders cover none of them, or give them an alpha of 0. "
           "Uniforms start at zero; set them under Inputs.");
  for (const std::string& warning : frame_->warnings) remarks += toQt(warning);
  return {remarks.join('\n'), Tone::Warning};
}

}  // namespace refract::views
