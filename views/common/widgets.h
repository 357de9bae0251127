#pragma once

#include <QLabel>
#include <QToolBar>
#include <string_view>

class QBoxLayout;

namespace refract::views {

inline QString toQt(std::string_view text) { return QString::fromUtf8(text.data(), qsizetype(text.size())); }

// Tooltips take anything that looks like markup for markup, and tabs, menus and buttons take & for a mnemonic.
QString plainTip(const QString& text);
QString plainTitle(QString text);

QLabel* dimLabel(const QString& text = {});

// Fills `owner` with the widgets from top to bottom, without margins.
QBoxLayout* stackIn(QWidget* owner, std::initializer_list<QWidget*> widgets);

enum class Tone { Plain, Good, Warning, Error };

// A strip of plain text across a panel, hidden while it has nothing to say.
class Notice final : public QLabel {
public:
  explicit Notice(const char* name);
  void say(const QString& text, Tone tone = Tone::Plain);
};

// The row of controls on top of a panel.
class PanelBar final : public QToolBar {
public:
  PanelBar();
  // Unlike those of a plain tool bar, these buttons can be reached with Tab.
  QAction* addButton(const char* name, const QIcon& icon, const QString& text, const QString& tip = {});
  void addStretch();
};

}  // namespace refract::views
