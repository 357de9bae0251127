#include "views/panels/shader_panel.h"

#include "views/common/widgets.h"
#include "views/common/wording.h"

namespace refract::views {

ShaderPanel::ShaderPanel(Target target) : notice_(new Notice("panelNotice")) { shown_.target = target; }

void ShaderPanel::present(AnalysisPtr analysis, std::size_t shader) {
  newest_ = std::move(analysis);
  newestShader_ = shader;
  if (const bool sound = !newest_->translation->hasErrors(); sound || !ofSameProgram(newest_, sound_)) {
    sound_ = sound ? newest_ : nullptr;
    translator_.cancel();
  }
  link({});
  refresh();
}

void ShaderPanel::setOnScreen(bool onScreen) {
  onScreen_ = onScreen;
  refresh();
}

// What is kept from an older text has that text's offsets.
void ShaderPanel::link(Span source) {
  link_ = source;
  if (onScreen_) showLink(shown_.analysis == newest_ ? source : Span());
}

void ShaderPanel::chooseSource(Span source) {
  if (shown_.analysis == newest_) Q_EMIT sourceChosen(source);
}

void ShaderPanel::setTarget(Target target) {
  replace({.analysis = nullptr, .target = target});
  refresh();
}

void ShaderPanel::replace(Subject subject) {
  if (subject == shown_) return;
  shown_ = std::move(subject);
  showSubject();
}

void ShaderPanel::showLastSound() {
  notice_->say(sound_ ? tr("The text has errors. This is from the last text that had none.")
                      : tr("There is nothing to show until the errors in the text are fixed."),
               Tone::Warning);
  if (!sound_ || sound_->translation->options.targets.has(shown_.target)) {
    replace({sound_, sound_ ? newestShader_ : 0, shown_.target});
    return;
  }
  // Nobody was looking at this output when that text was translated.
  Options options = sound_->translation->options;
  options.targets = shown_.target;
  translator_.run([sound = sound_, options] { return analyse(sound->text, options); },
                  [this](const AnalysisPtr& again) {
                    sound_ = again->translation->hasErrors() ? nullptr : again;
                    refresh();
                  });
}

void ShaderPanel::refresh() {
  if (!onScreen_ || !newest_) return;
  const Translation& translation = *newest_->translation;
  if (translation.hasErrors()) {
    showLastSound();
  } else if (!translation.options.targets.has(shown_.target)) {
    Q_EMIT targetWanted();
  } else {
    replace({newest_, newestShader_, shown_.target});
    link(link_);
    const std::vector<Diagnostic>& diagnostics = shown_.run().diagnostics;
    notice_->say(listOf(diagnostics, translation.sources), hasErrors(diagnostics) ? Tone::Error : Tone::Warning);
  }
}

}  // namespace refract::views
