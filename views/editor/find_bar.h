#pragma once

#include <QPointer>
#include <QWidget>
#include <vector>

#include "views/editor/editor.h"

class QLabel;
class QLineEdit;

namespace refract::views {

// Finds and replaces plain text in one editor at a time.
class FindBar final : public QWidget {
public:
  FindBar();

  void setEditor(Editor* editor);
  void start(bool replacing);
  void goToNext(int step);

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  struct Match {
    long begin = 0;
    long end = 0;
  };

  std::vector<Match> matches() const;
  void goToFirstFrom(long position);
  void highlight();
  void replace(const Match& match);
  void replaceSelected();
  void replaceAll();
  void dismiss();

  QPointer<Editor> editor_;
  QLineEdit* wanted_;
  QLineEdit* replacement_;
  QLabel* count_;
  QWidget* replaceRow_ = nullptr;
  QAction* matchCase_ = nullptr;
  QAction* wholeWords_ = nullptr;
};

}  // namespace refract::views
