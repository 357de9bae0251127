#include "views/panels/shader_panel.h"

#include "views/common/widgets.h"
#include "views/common/wording.h"

namespace refract::views {

ShaderPanel::ShaderPanel(Target target) : notice_(new Notice("panelNotice")) { shown_.target = target; }

void ShaderPanel::present(AnalysisPtr analysis, std::size_t shader) {
  newest_ = std::move(analysis);
  newestShader_ = shader;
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

void ShaderPanel::refresh() {
  if (!onScreen_ || !newest_) return;
  const Translation& translation = *newest_->translation;
  if (translation.hasErrors()) {
    if (!ofSameProgram(newest_, shown_.analysis) || shown_.index != newestShader_)
      replace({.analysis = nullptr, .target = shown_.target});
    notice_->say(shown_.analysis ? tr("The text has errors. This is from the last text that had none.")
                                 : tr("There is nothing to show until the errors in the text are fixed."),
                 Tone::Warning);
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
