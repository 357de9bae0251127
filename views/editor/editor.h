#pragma once

#include <optional>
#include <vector>

#include "views/common/analysis.h"
#include "views/common/text_file.h"
#include "views/common/worker.h"
#include "views/editor/code_view.h"

namespace refract::views {

// The text of one file, with what the translator found in it.
class Editor final : public CodeView {
  Q_OBJECT

public:
  explicit Editor(TextFile file);

  const TextFile& file() const { return file_; }
  bool saveTo(const QString& path, QString& problem);
  // Takes the file's place and shows `text`, in one step that can be undone.
  void adopt(TextFile file, std::string_view text);
  bool isCalled(const QString& path) const;

  void present(AnalysisPtr analysis);
  // This text as the presented analysis has it; null if that is of another text, so that its spans do not apply.
  const SourceFile* analysedFile() const;

  std::uint32_t caretOffset() const;  // in the presented analysis; 0 if that is of another text

  Span spanAtCaret() const;  // of the smallest expression or simple statement there; it may be unknown
  void showLink(Span source);

  void complete();
  void select(long begin, long end);
  void toggleComment();  // of the selected lines
  // As one step to undo. The spans are in `source`, which must hold this very text.
  void apply(std::vector<TextEdit> edits, const SourceFile& source);

  QString program;             // editors that share this are linked as stages of one program
  std::optional<Stage> stage;  // from the command line

Q_SIGNALS:
  void definitionWanted();

protected:
  bool viewportEvent(QEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

private:
  void adoptConventions();
  void indentAfter(int character);
  void squiggle(Indicator indicator, long begin, long end);
  void wantHelpAfter(int character);
  void offerHelp();
  void explain(long position, QPoint at);

  TextFile file_;
  AnalysisPtr analysis_;
  long helpCaret_ = -1;  // where help is wanted, once the text has been analysed
  char helpAfter_ = 0;   // what was typed there; 0 if the user asked
  Worker oracle_;
};

}  // namespace refract::views
