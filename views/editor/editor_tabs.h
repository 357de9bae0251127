#pragma once

#include <QPointer>
#include <QWidget>
#include <optional>
#include <vector>

#include "views/editor/drafts.h"
#include "views/editor/editor.h"
#include "views/editor/file_watch.h"

class QTabWidget;

namespace refract::views {

class FindBar;
class Notice;

// The open files, and which of them make up the program that the panels show. Text is never lost without a question.
class EditorTabs final : public QWidget {
  Q_OBJECT

public:
  EditorTabs();

  std::vector<Editor*> editors() const;
  Editor* current() const;  // null only until the first file is opened
  FindBar* findBar() const { return findBar_; }
  void setButtons(QWidget* buttons);

  // Files of different stages become one program. Any other file brings along its siblings: x.vert for x.frag.
  void open(const QStringList& paths, std::optional<Stage> stage = {});
  void openSample(const QString& name);
  void openNew();
  void askToOpen();
  bool save(Editor* editor);
  bool saveAs(Editor* editor);
  void revert(Editor* editor);
  void closeTab(Editor* editor);
  bool mayCloseAll();
  void offerRecovery();  // of what windows that were killed had not saved
  void cycle(int step);

  ProgramText programText() const;
  // Which of the analysis' shaders is, or includes, the current tab.
  std::size_t shownShader(const Analysis& analysis) const;

  void present(const AnalysisPtr& analysis);
  // The spans are those of the presented analysis.
  void reveal(Span span);
  bool apply(const Fix& fix);  // not if the text has changed since
  void goToDefinition();
  void askToRename();

  static QStringList sampleNames();
  static QStringList recentFiles();  // the last opened or saved first

Q_SIGNALS:
  void programChanged();  // its text, or which files make it up
  void currentChanged();
  void caretMoved();

private:
  Editor* add(TextFile file);
  Editor* openOne(const QString& path);
  Editor* find(const QString& path) const;
  Editor* editorOf(const SourceFile* source);
  void activate(Editor* editor);
  void followCurrent();
  void retitle(Editor* editor);
  bool write(Editor* editor, const QString& path);
  bool mayClose(Editor* editor);
  std::vector<Draft> unsavedTexts() const;
  void recover(const Draft& draft);
  void reloadChanged();

  QTabWidget* tabs_;
  FindBar* findBar_;
  Notice* notice_;
  QPointer<Editor> lead_;  // the current tab or, while that is an included file, the shader that includes it
  AnalysisPtr analysis_;
  FileWatch watch_;
  Worker oracle_;
  Drafts drafts_{[this] { return unsavedTexts(); }};
};

}  // namespace refract::views
