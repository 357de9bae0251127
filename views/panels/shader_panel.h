#pragma once

#include <QWidget>

#include "views/common/analysis.h"
#include "views/common/worker.h"

namespace refract::views {

class Notice;

// One stage of an analysis, on its way to one output.
struct Subject {
  AnalysisPtr analysis;  // null if there is nothing to show
  std::size_t index = 0;
  Target target = Target::Spirv;

  const Translation& translation() const { return *analysis->translation; }
  const TranslatedShader& shader() const { return translation().shaders[index]; }
  const PipelineRun& run() const { return shader().run(target); }
  bool operator==(const Subject&) const = default;
};

// A panel about one output. It works only while on screen, and keeps its last result while the text is broken.
class ShaderPanel : public QWidget {
  Q_OBJECT

public:
  void present(AnalysisPtr analysis, std::size_t shader);
  void setOnScreen(bool onScreen);
  void link(Span source);  // of the presented analysis
  Targets wantedTargets() const { return onScreen_ ? Targets(shown_.target) : Targets(); }

Q_SIGNALS:
  void targetWanted();  // the analysis lacks this panel's output
  void sourceChosen(refract::Span source);

protected:
  explicit ShaderPanel(Target target);

  const Subject& subject() const { return shown_; }
  void setTarget(Target target);
  Notice* notice() const { return notice_; }  // for the subclass to place
  virtual void showSubject() = 0;
  virtual void showLink(Span source) = 0;
  void chooseSource(Span source);

private:
  void refresh();
  void showLastSound();
  void replace(Subject subject);

  Notice* notice_;
  AnalysisPtr newest_;
  AnalysisPtr sound_;  // the newest of the same program without errors, if there is one
  std::size_t newestShader_ = 0;
  Subject shown_;
  Span link_;
  bool onScreen_ = false;
  Worker translator_;
};

}  // namespace refract::views
