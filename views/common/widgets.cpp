#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QStyle>
#include <QToolButton>
#include <array>

namespace refract::views {

QString plainTip(const QString& text) { return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>"; }

QString plainTitle(QString text) { return text.replace('&', "&&"); }

QLabel* dimLabel(const QString& text) {
  auto* label = new QLabel(text);
  label->setTextFormat(Qt::PlainText);
  label->setProperty("dim", true);
  return label;
}

QBoxLayout* stackIn(QWidget* owner, std::initializer_list<QWidget*> widgets) {
  auto* layout = new QVBoxLayout(owner);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  for (QWidget* widget : widgets) layout->addWidget(widget);
  return layout;
}

Notice::Notice(const char* name) {
  setObjectName(name);
  setTextFormat(Qt::PlainText);
  setTextInteractionFlags(Qt::TextSelectableByMouse);
  setWordWrap(true);
  setProperty("tone", "plain");
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
  hide();
}

void Notice::say(const QString& text, Tone tone) {
  // A driver's log can be any length, and must not push the panel out of the window.
  constexpr int kLines = 5;
  constexpr int kCharacters = 600;
  const QString shown = text.trimmed().section('\n', 0, kLines - 1).left(kCharacters);
  const bool cut = shown.size() < text.trimmed().size();
  setText(cut ? shown + " …" : shown);
  setToolTip(cut ? plainTip(text.left(8 * qsizetype{kCharacters})) : QString());
  setHidden(text.isEmpty());

  constexpr std::array kTones{"plain", "good", "warning", "error"};
  const QString name = kTones.at(static_cast<std::size_t>(tone));
  if (property("tone") == name) return;
  setProperty("tone", name);
  style()->unpolish(this);
  style()->polish(this);
}

PanelBar::PanelBar() { setIconSize({16, 16}); }

QAction* PanelBar::addButton(const char* name, const QIcon& icon, const QString& text, const QString& tip) {
  QAction* action = addAction(icon, text);
  action->setObjectName(name);
  action->setToolTip(tip.isEmpty() ? QString() : plainTip(tip));
  auto* button = qobject_cast<QToolButton*>(widgetForAction(action));
  button->setFocusPolicy(Qt::TabFocus);
  if (!tip.isEmpty()) button->setToolButtonStyle(icon.isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
  return action;
}

void PanelBar::addStretch() {
  auto* stretch = new QWidget;
  stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  addWidget(stretch);
}

}  // namespace refract::views
